diorama_library(core_session Qt6::Gui)
