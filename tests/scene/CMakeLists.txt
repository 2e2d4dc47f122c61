diorama_tests(core_edit)
