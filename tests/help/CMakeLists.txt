diorama_tests(ui_help Qt6::Test)
target_compile_definitions(tests_help PRIVATE DIORAMA_SOURCES="${PROJECT_SOURCE_DIR}")
