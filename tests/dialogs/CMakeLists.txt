diorama_tests(ui_dialogs Qt6::Test)
