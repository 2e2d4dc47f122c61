diorama_tests(ui_workspace)
