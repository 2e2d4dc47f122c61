diorama_tests(ui_people)
