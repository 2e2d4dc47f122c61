# These drive the editor through X11.
if(WIN32)
    return()
endif()

if(DIORAMA_EDITOR)
    diorama_tests(core_store)
    target_compile_definitions(tests_story PRIVATE DIORAMA_ISLAND="${PROJECT_SOURCE_DIR}/resources/example.diorama")
    add_dependencies(tests_story app_cli app_editor app_relay)
endif()
