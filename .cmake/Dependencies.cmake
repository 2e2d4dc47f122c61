# Everything comes from the system's packages; `./dev` lists them.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network WebSockets)
# As a program of this machine's, which serves a build for Windows too. The `lrelease` on the path may be Qt 5's.
find_program(DIORAMA_LRELEASE NAMES lrelease-qt6 lrelease6 lrelease NAMES_PER_DIR
    HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin)
find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RapidJSON REQUIRED IMPORTED_TARGET RapidJSON)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

if(DIORAMA_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets Svg 3DCore 3DRender)
    if(NOT DIORAMA_LRELEASE)
        message(FATAL_ERROR "The editor needs lrelease, from Qt's Linguist tools.")
    endif()
endif()

if(DIORAMA_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    find_package(Catch2 REQUIRED)
endif()
