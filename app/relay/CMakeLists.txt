diorama_program(diorama-relay core_language core_net)
