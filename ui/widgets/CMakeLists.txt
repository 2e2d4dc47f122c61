diorama_library(core_edit Qt6::Widgets Qt6::Svg)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/*.svg)
qt_add_resources(ui_widgets theme PREFIX / BASE ${resources} FILES ${icons} ${resources}/theme.qss)
