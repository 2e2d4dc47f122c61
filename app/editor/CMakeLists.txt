diorama_program(diorama ui_window)

# The editor runs it to import and export.
add_dependencies(app_editor app_cli)
