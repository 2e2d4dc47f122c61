diorama_tests(core_os Qt6::Network)
