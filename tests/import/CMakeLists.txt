diorama_tests(core_import core_session)
target_compile_definitions(tests_import PRIVATE DIORAMA_SAMPLES="${PROJECT_SOURCE_DIR}/tests/assets/samples")
