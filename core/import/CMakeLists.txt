diorama_library(core_store)
