diorama_library(core_base)
