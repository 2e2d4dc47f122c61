diorama_library(Qt6::Core tl::expected PkgConfig::RapidJSON PkgConfig::xxHash PkgConfig::zstd)

if(DIORAMA_FUZZ)
    target_compile_options(core_base PRIVATE -fsanitize-ignorelist=${CMAKE_CURRENT_SOURCE_DIR}/sanitizer-ignore.txt)
endif()
