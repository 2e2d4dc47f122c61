diorama_library(core_document ui_assets Qt6::Gui)
