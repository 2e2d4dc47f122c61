diorama_tests(core_import core_session)
add_dependencies(tests_e2e app_cli app_relay)
target_compile_definitions(tests_e2e PRIVATE DIORAMA_EXAMPLES="${PROJECT_SOURCE_DIR}/examples"
    DIORAMA_SAMPLES="${PROJECT_SOURCE_DIR}/tests/assets/samples")
