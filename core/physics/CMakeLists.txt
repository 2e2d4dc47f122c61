# In doubles, as a millimetre must still count a kilometre from the middle.
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)

diorama_library(core_authoring)
target_link_libraries(core_physics PRIVATE PkgConfig::bullet)
target_link_options(core_physics INTERFACE LINKER:--as-needed)
