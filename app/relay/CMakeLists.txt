diorama_program(diorama-relay core_net)
