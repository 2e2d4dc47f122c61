diorama_library(ui_panels)
