diorama_library(core_base)

# A server may lack Qt's Linguist tools. Its programs then speak English.
if(TARGET Qt6::lrelease)
    file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    qt_add_lrelease(core_language TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
    qt_add_resources(core_language translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endif()
