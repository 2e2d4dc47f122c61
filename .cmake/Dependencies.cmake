# Everything comes from the system's packages; `./dev` lists them.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network WebSockets)
find_package(Qt6 6.4 QUIET OPTIONAL_COMPONENTS LinguistTools)
find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RapidJSON REQUIRED IMPORTED_TARGET RapidJSON)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

if(DIORAMA_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets Svg 3DCore 3DRender LinguistTools)
endif()

if(DIORAMA_TESTS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
    find_package(Catch2 REQUIRED)
endif()
