diorama_tests(core_authoring core_store)
target_compile_definitions(tests_types PRIVATE DIORAMA_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
