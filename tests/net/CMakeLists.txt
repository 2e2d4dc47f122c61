diorama_tests(core_hosting core_net)
add_dependencies(tests_net app_relay)
