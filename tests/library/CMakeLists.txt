diorama_tests(core_library)
add_dependencies(tests_library app_cli)
