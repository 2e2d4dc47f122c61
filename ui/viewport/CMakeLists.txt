diorama_library(ui_tools ui_widgets ui_assets)
target_link_libraries(ui_viewport PRIVATE Qt6::3DCore Qt6::3DRender)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shaders CONFIGURE_DEPENDS ${resources}/shaders/*)
qt_add_resources(ui_viewport viewport PREFIX / BASE ${resources} FILES ${shaders} ${resources}/example.diorama)
