find_package(meshoptimizer REQUIRED)
# Not through pkg-config, as Debian 13's draco.pc names folders that do not exist.
find_path(DIORAMA_DRACO_HEADERS draco/compression/decode.h REQUIRED)
find_library(DIORAMA_DRACO draco REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)

diorama_library(core_import core_physics ${DIORAMA_DRACO} PkgConfig::stb PkgConfig::zip PkgConfig::zlib)
target_link_libraries(core_formats PUBLIC meshoptimizer::meshoptimizer PkgConfig::webp)
target_include_directories(core_formats SYSTEM PUBLIC ${DIORAMA_DRACO_HEADERS})

# Export for the Web puts all of these into its page.
find_path(DIORAMA_THREE three.min.js PATHS /usr/share/javascript/three REQUIRED
    DOC "The folder of three.js r111, with its examples/js, as Debian's libjs-three has it")
file(STRINGS ${DIORAMA_THREE}/three.js revision REGEX "REVISION = '111'")
if(NOT revision)
    message(FATAL_ERROR "The web page needs three.js r111, and ${DIORAMA_THREE} has another. Set DIORAMA_THREE.")
endif()
qt_add_resources(core_formats three PREFIX /three BASE ${DIORAMA_THREE} FILES ${DIORAMA_THREE}/three.min.js
    ${DIORAMA_THREE}/examples/js/controls/OrbitControls.js ${DIORAMA_THREE}/examples/js/math/ConvexHull.js)
file(GLOB page CONFIGURE_DEPENDS web/page/*)
qt_add_resources(core_formats page PREFIX /page BASE ${CMAKE_CURRENT_SOURCE_DIR}/web/page FILES ${page})
set(shaders ${PROJECT_SOURCE_DIR}/resources/shaders)
qt_add_resources(core_formats page_sky PREFIX /page BASE ${shaders} FILES ${shaders}/sky.glsl)
