if(DIORAMA_LRELEASE)
    diorama_tests(core_language)
    target_compile_definitions(tests_language PRIVATE DIORAMA_TRANSLATIONS="${PROJECT_SOURCE_DIR}/translations")
endif()
