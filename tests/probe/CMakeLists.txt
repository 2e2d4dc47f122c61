diorama_program(nearby-probe core_nearby core_os)
