diorama_library(core_os Qt6::Network Qt6::WebSockets PkgConfig::sodium)
