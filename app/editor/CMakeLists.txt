diorama_program(diorama ui_window)

# On Windows it opens no console. MinGW starts such a program at `main` too, with no help from Qt.
set_target_properties(app_editor PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
# The editor runs it to import and export.
add_dependencies(app_editor app_cli)
