diorama_library(core_nearby core_net)
