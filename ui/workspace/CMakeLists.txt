diorama_library(core_document core_physics ui_assets Qt6::Gui)
