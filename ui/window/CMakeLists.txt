diorama_library(ui_help ui_panels)

file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.diorama ${PROJECT_SOURCE_DIR}/examples/*.assets/*)
qt_add_resources(ui_window template_scenes PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${scenes})
file(GLOB pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/templates/*.jpg)
qt_add_resources(ui_window template_pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${pictures})
