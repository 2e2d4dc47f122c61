find_package(meshoptimizer REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebp)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)

diorama_library(core_import PkgConfig::draco PkgConfig::stb PkgConfig::zip PkgConfig::zlib)
target_link_libraries(core_formats PUBLIC meshoptimizer::meshoptimizer PkgConfig::webp)
