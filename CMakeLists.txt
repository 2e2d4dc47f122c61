cmake_minimum_required(VERSION 3.25)
project(Diorama VERSION 0.1.0 LANGUAGES CXX)

option(DIORAMA_EDITOR "Build the editor, which needs Qt Widgets and Qt3D" ON)
option(DIORAMA_TESTS "Build the tests and benchmarks" OFF)
option(DIORAMA_FUZZ "Build the fuzzer too, which needs Clang" OFF)
option(DIORAMA_TSAN "Link the hooks that TSan needs into every program" OFF)
option(DIORAMA_PRECOMPILE "Precompile common headers, for quick rebuilds" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(.cmake/Dependencies.cmake)
include(.cmake/Targets.cmake)

diorama_subfolders(core)
if(DIORAMA_EDITOR)
    diorama_subfolders(ui)
endif()
diorama_subfolders(app)
if(DIORAMA_TESTS)
    enable_testing()
    diorama_subfolders(tests)
endif()

include(.cmake/Packages.cmake)
