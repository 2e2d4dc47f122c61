diorama_tests(ui_window Qt6::Test)
add_dependencies(tests_window app_cli)
