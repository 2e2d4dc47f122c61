find_package(meshoptimizer REQUIRED)
diorama_library(core_assets core_evaluate Qt6::Gui)
target_link_libraries(ui_assets PRIVATE meshoptimizer::meshoptimizer)
