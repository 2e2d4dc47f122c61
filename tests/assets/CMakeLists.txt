diorama_tests(core_import core_session)
add_dependencies(tests_assets app_cli app_relay)
target_compile_definitions(tests_assets PRIVATE DIORAMA_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
