diorama_tests(ui_commands)
