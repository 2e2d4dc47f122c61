find_package(meshoptimizer REQUIRED)
diorama_library(ui_tools ui_widgets ui_assets)
target_link_libraries(ui_viewport PRIVATE Qt6::3DCore Qt6::3DRender meshoptimizer::meshoptimizer)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shaders CONFIGURE_DEPENDS ${resources}/shaders/*)
qt_add_resources(ui_viewport viewport PREFIX / BASE ${resources} FILES ${shaders} ${resources}/example.diorama)
