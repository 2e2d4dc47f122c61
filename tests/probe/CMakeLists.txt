# The trials run it in Linux's network namespaces.
if(WIN32)
    return()
endif()

diorama_program(nearby-probe core_nearby core_os)
