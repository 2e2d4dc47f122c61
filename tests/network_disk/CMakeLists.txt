if(NOT WIN32)
    add_library(tests_network_disk MODULE Refusals.cpp)
    # It is called before a sanitizer has started.
    target_compile_options(tests_network_disk PRIVATE -fno-sanitize=all)
    target_link_options(tests_network_disk PRIVATE -fno-sanitize=all)
endif()
