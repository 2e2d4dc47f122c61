# What `cmake --install` copies, and the two Debian packages that `cpack` makes of it. A program's own files
# are in its `install` folder.

include(GNUInstallDirs)

function(diorama_install target component)
    install(TARGETS ${target} COMPONENT ${component})
    get_target_property(name ${target} OUTPUT_NAME)
    get_target_property(folder ${target} SOURCE_DIR)
    set(page ${PROJECT_BINARY_DIR}/install/${name}.1)
    configure_file(${folder}/install/${name}.1 ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

set(CPACK_COMPONENTS_ALL headless)
diorama_install(app_cli headless)
diorama_install(app_relay headless)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/diorama COMPONENT headless)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/diorama COMPONENT headless)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/diorama COMPONENT headless
    USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)
install(FILES app/relay/haproxy.cfg DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/diorama/app/relay COMPONENT headless)
install(FILES app/relay/install/diorama-relay.service DESTINATION lib/systemd/system COMPONENT headless)

if(DIORAMA_EDITOR)
    list(APPEND CPACK_COMPONENTS_ALL editor)
    diorama_install(app_editor editor)
    block()
        set(from app/editor/install)
        set(to ${CMAKE_INSTALL_DATADIR})
        install(FILES ${from}/diorama.desktop DESTINATION ${to}/applications COMPONENT editor)
        install(FILES ${from}/diorama.xml DESTINATION ${to}/mime/packages COMPONENT editor)
        install(FILES ${from}/org.diorama.Diorama.metainfo.xml DESTINATION ${to}/metainfo COMPONENT editor)
        install(FILES resources/icons/diorama.svg DESTINATION ${to}/icons/hicolor/scalable/apps COMPONENT editor)
    endblock()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Diorama maintainers <maintainers@diorama.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D scene editor for several people at once")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# Linked libraries are found by themselves. These lists name what is loaded or run later.
set(CPACK_DEBIAN_HEADLESS_PACKAGE_NAME diorama-headless)
set(CPACK_DEBIAN_HEADLESS_DESCRIPTION
    "This package has the relay, through which people on different machines meet,
and diorama-cli, which converts models, merges scenes for git and scripts rooms.
Neither needs a display.")
set(CPACK_DEBIAN_HEADLESS_PACKAGE_DEPENDS libqt6sql6-sqlite)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_SUGGESTS git)
set(CPACK_DEBIAN_HEADLESS_PACKAGE_CONTROL_EXTRA
    ${PROJECT_SOURCE_DIR}/app/relay/install/postinst ${PROJECT_SOURCE_DIR}/app/relay/install/prerm)

set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME diorama)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
    "Everyone sees the same scene and shares one history. It needs no account, work
done offline merges by itself, and it reads and writes glTF, OBJ and STL.")
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
    "diorama-headless (= ${PROJECT_VERSION}), qt6-qpa-plugins, libgl1-mesa-dri, fonts-dejavu-core, \
hicolor-icon-theme, shared-mime-info, qt6-svg-plugins | libqt6svg6 (<< 6.8)")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS
    "desktop-file-utils, qt6-translations-l10n, qt6-wayland, fonts-vlgothic | fonts-noto-cjk")

include(CPack)
