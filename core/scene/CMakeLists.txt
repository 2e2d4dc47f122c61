diorama_library(core_base glm::glm PkgConfig::sodium)
