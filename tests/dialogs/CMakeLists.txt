diorama_tests(ui_commands Qt6::Test)
