# These drive the editor through X11.
if(WIN32)
    return()
endif()

if(DIORAMA_EDITOR)
    diorama_tests(core_store)
    add_dependencies(tests_story app_cli app_editor app_relay)
endif()
