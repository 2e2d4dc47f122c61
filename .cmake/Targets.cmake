# One folder is one target, named after its path (core/scene is core_scene), and made of the files in it.

set(DIORAMA_CORE_HEADERS
    <algorithm> <chrono> <deque> <functional> <map> <memory> <optional> <span> <variant> <vector>
    <QByteArray> <QCoreApplication> <QDateTime> <QDebug> <QDir> <QHash> <QList> <QObject> <QSet> <QString>
    <QTimer> <QUrl> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <tl/expected.hpp>)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Qt asks for -fPIC, under which GCC would not inline one of our functions into another.
add_compile_options(-fno-semantic-interposition)
if(DIORAMA_FUZZ)
    add_compile_options(-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer-ignore.txt)
endif()
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH)
include_directories(${PROJECT_SOURCE_DIR})

function(diorama_subfolders parent)
    file(GLOB lists CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        file(STRINGS ${list} uses_editor REGEX "[( ]ui_|app_editor")
        if(DIORAMA_EDITOR OR NOT uses_editor)
            add_subdirectory(${folder})
        endif()
    endforeach()
endfunction()

function(diorama_folder_target result)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    string(REPLACE "/" "_" name ${path})
    set(${result} ${name} PARENT_SCOPE)
endfunction()

function(diorama_add_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    get_target_property(type ${target} TYPE)
    if(DIORAMA_TSAN AND type STREQUAL EXECUTABLE)
        target_link_libraries(${target} PRIVATE tests_tsan)
    endif()
    if(DIORAMA_PRECOMPILE)
        target_precompile_headers(${target} PRIVATE ${DIORAMA_CORE_HEADERS})
        if(target MATCHES "^ui_(commands|presence|panels|dialogs|window|viewport|widgets|import_export)|editor|^tests_(panels|dialogs|window|viewport)")
            target_precompile_headers(${target} PRIVATE <QAction> <QWidget>)
        endif()
    endif()
endfunction()

# diorama_library(what it may use...)
function(diorama_library)
    diorama_folder_target(target)
    add_library(${target} STATIC)
    diorama_add_sources(${target})
    target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

# diorama_program(its name, what it may use...)
function(diorama_program name)
    diorama_folder_target(target)
    add_executable(${target})
    diorama_add_sources(${target})
    set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name})
    target_compile_definitions(${target} PRIVATE DIORAMA_VERSION="${PROJECT_VERSION}")
    target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

# diorama_tests(what they use...): one program and one CTest entry for the folder.
function(diorama_tests)
    diorama_folder_target(target)
    add_executable(${target})
    diorama_add_sources(${target})
    target_link_libraries(${target} PRIVATE tests_support ${ARGN})
    # Optimising a test's own code takes far longer than running it, except in the simulator.
    target_compile_options(${target} PRIVATE $<IF:$<STREQUAL:${target},tests_sim>,$<$<CONFIG:Release>:-O1>,-O0>)
    add_test(NAME ${target} COMMAND ${target})
    set_tests_properties(${target} PROPERTIES TIMEOUT 900)
endfunction()
