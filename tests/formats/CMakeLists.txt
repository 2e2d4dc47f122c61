diorama_tests(core_formats)
add_dependencies(tests_formats app_cli)
set_tests_properties(tests_formats PROPERTIES
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known-leaks.txt)
