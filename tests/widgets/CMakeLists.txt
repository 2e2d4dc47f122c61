diorama_tests(ui_widgets)
