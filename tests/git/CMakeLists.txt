# These run git from a POSIX shell.
if(WIN32)
    return()
endif()

diorama_tests(core_authoring core_store)
add_dependencies(tests_git app_cli)
target_compile_definitions(tests_git PRIVATE DIORAMA_SAMPLES="${PROJECT_SOURCE_DIR}/tests/assets/samples")
