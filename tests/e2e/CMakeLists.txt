diorama_tests(core_session)
add_dependencies(tests_e2e app_cli app_relay)
