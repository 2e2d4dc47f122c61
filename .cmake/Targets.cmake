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
if(WIN32)
    enable_language(RC)
    # A unit of many files has more sections than an ordinary object file can hold.
    add_compile_options(-Wa,-mbig-obj)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    # As on Linux, which the limits on nesting are chosen for. It counts for every thread.
    add_link_options(LINKER:--stack,8388608)
    set(DIORAMA_OTHER_SYSTEM posix)
else()
    set(DIORAMA_OTHER_SYSTEM windows)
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

# A subfolder called `posix` or `windows` is built only for that system.
function(diorama_add_sources target)
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "^${DIORAMA_OTHER_SYSTEM}/")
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

# Gives a program for Windows its manifest, icon and version.
function(diorama_add_windows_resources target name)
    if(WIN32)
        set(folder ${PROJECT_SOURCE_DIR}/resources/windows)
        configure_file(${folder}/program.rc.in ${target}.rc @ONLY)
        # A target of its own, since the compiler of resources would refuse the options for C++.
        add_library(${target}_rc OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        set_target_properties(${target}_rc PROPERTIES COMPILE_OPTIONS "")
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES
            OBJECT_DEPENDS "${folder}/diorama.ico;${folder}/program.manifest")
        target_link_libraries(${target} PRIVATE ${target}_rc)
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
    diorama_add_windows_resources(${target} ${name})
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
    diorama_add_windows_resources(${target} ${target})
    if(WIN32)
        # A case with the tag [posix] needs a mechanism or a program that Windows lacks. [.] marks hidden ones.
        set(chosen "~[posix]~[.]")
    endif()
    add_test(NAME ${target} COMMAND ${target} ${chosen})
    set_tests_properties(${target} PROPERTIES TIMEOUT 900)
endfunction()
