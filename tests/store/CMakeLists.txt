diorama_tests(core_authoring core_store)
target_compile_definitions(tests_store PRIVATE DIORAMA_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
