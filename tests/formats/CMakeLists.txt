diorama_tests(core_formats)
add_dependencies(tests_formats app_cli)
