diorama_tests(core_library)
add_dependencies(tests_library app_cli)
target_compile_definitions(tests_library PRIVATE DIORAMA_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
