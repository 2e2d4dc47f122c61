diorama_tests(ui_library Qt6::Test)
add_dependencies(tests_shelf app_cli)
