diorama_tests(core_formats)
# Assimp writes files for our readers to read. It is not among the libraries that are built for Windows.
if(WIN32)
    set_source_files_properties(OtherFormatsTest.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
    target_link_libraries(tests_formats PRIVATE PkgConfig::assimp)
endif()
add_dependencies(tests_formats app_cli)
set_tests_properties(tests_formats PROPERTIES
    ENVIRONMENT LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/known-leaks.txt)
