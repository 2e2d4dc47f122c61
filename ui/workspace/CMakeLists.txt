diorama_library(core_session ui_assets Qt6::Gui)
