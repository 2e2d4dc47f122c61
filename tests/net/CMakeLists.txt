diorama_tests(core_net)
add_dependencies(tests_net app_relay)
