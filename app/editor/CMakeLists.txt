diorama_program(diorama ui_window)
