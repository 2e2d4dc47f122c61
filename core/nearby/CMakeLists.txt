diorama_library(core_base Qt6::Network PkgConfig::sodium)
