diorama_library(core_store Qt6::Gui)
