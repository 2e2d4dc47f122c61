diorama_library(core_store core_net)
