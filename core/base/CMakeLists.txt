diorama_library(Qt6::Core tl::expected PkgConfig::RapidJSON PkgConfig::xxHash PkgConfig::zstd)
