diorama_program(diorama-cli core_formats core_library core_session)
