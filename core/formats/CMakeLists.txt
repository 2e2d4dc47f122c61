pkg_check_modules(assimp REQUIRED IMPORTED_TARGET assimp)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

diorama_library(core_import PkgConfig::assimp PkgConfig::draco PkgConfig::stb)
set_source_files_properties(gltf/TinyGltf.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -w)
