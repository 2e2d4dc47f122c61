# A header here states one job for all systems. `posix` and `windows` do what differs, and only one of them is built.
diorama_library(core_base)
target_link_libraries(core_os PRIVATE Qt6::Network)
if(WIN32)
    target_link_libraries(core_os PRIVATE advapi32 iphlpapi user32)
endif()
