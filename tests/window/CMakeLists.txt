diorama_tests(ui_window Qt6::Test)
