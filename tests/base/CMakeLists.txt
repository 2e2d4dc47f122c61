diorama_tests(core_base)
