diorama_tests(ui_panels Qt6::Test)
add_dependencies(tests_panels app_cli)
