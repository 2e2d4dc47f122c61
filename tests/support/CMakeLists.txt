diorama_library(core_base Catch2::Catch2)

# Each must be an object file of its own: one holds `main`, the other Catch2's implementation.
set_source_files_properties(DefaultMain.cpp RunTests.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    target_link_libraries(tests_support PRIVATE iphlpapi ntdll)
endif()
