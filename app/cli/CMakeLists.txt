diorama_program(diorama-cli core_session)
