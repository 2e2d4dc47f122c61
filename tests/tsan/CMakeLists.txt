add_library(tests_tsan OBJECT Hooks.cpp)
