# Assimp writes files for our readers to read.
pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)

diorama_tests(core_formats PkgConfig::assimp)
add_dependencies(tests_formats app_cli)
set_tests_properties(tests_formats PROPERTIES
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known-leaks.txt)
