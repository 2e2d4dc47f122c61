diorama_tests(core_net)
add_dependencies(tests_net app_relay)
target_compile_definitions(tests_net PRIVATE DIORAMA_RELAY="$<TARGET_FILE:app_relay>")
