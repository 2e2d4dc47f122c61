diorama_library(ui_dialogs)
