diorama_tests(core_authoring core_store)
# The simple model goes over every sample for every dab.
target_compile_options(tests_land PRIVATE $<$<CONFIG:Release>:-O1>)
