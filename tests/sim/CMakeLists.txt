diorama_tests(core_session)
