diorama_library(core_assets Qt6::Gui)
