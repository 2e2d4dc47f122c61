# MinGW has no TSan.
if(WIN32)
    return()
endif()

add_library(tests_tsan OBJECT Hooks.cpp)
