diorama_tests(ui_transfer)
add_dependencies(tests_transfer app_cli)
