diorama_tests(core_physics)
