diorama_library(core_os)

# A server may lack Qt's Linguist tools. Its programs then speak English.
if(DIORAMA_LRELEASE)
    file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    foreach(language IN LISTS languages)
        cmake_path(GET language STEM name)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${output} DEPENDS ${language} VERBATIM
            COMMAND ${DIORAMA_LRELEASE} -silent ${language} -qm ${output})
        list(APPEND compiled ${output})
    endforeach()
    qt_add_resources(core_language translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()
