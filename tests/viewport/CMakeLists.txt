diorama_tests(ui_viewport Qt6::Test)
