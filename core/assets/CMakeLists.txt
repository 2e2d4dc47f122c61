diorama_library(core_edit core_os)
