diorama_tests(ui_tools)
