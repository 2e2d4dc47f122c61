diorama_program(diorama-cli core_formats core_language core_library core_physics core_problems core_session)

# Applying Edits and reading models is mostly allocating, and this takes a quarter off the processor time. The
# sanitizers bring an allocator of their own.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT WIN32)
    find_package(mimalloc REQUIRED)
    target_link_libraries(app_cli PRIVATE mimalloc)
endif()
