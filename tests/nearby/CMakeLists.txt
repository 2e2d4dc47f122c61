diorama_tests(core_nearby)
