diorama_tests(ui_window Qt6::Test)
add_dependencies(tests_window app_cli)
target_compile_definitions(tests_window PRIVATE DIORAMA_STORE_SAMPLES="${PROJECT_SOURCE_DIR}/tests/store/samples")
