diorama_library(ui_widgets)

# The pictures are apart, so that a change to a page does not compile them again.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.png ${PROJECT_SOURCE_DIR}/docs/*.jpg)
qt_add_resources(ui_help manual_pages PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
qt_add_resources(ui_help manual_pictures PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})
