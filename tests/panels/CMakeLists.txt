find_package(Qt6 REQUIRED COMPONENTS Test)
diorama_tests(ui_panels Qt6::Test)
