diorama_tests(core_os)
