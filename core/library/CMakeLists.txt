find_package(Qt6 6.4 REQUIRED COMPONENTS Sql)
diorama_library(core_import Qt6::Network Qt6::Sql)
