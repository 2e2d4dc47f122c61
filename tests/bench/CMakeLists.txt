# It reads Linux's figures for memory.
if(WIN32)
    return()
endif()

# Built with the tests, so that it cannot rot, and run only by `./dev bench`.
find_package(Qt6 6.4 REQUIRED COMPONENTS OpenGL)
diorama_program(benchmarks ui_window Qt6::OpenGL Qt6::3DCore Qt6::3DRender)
target_compile_options(tests_bench PRIVATE $<$<CONFIG:Release>:-O1>)
