diorama_library(core_scene)
