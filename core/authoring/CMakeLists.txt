diorama_library(core_edit)
