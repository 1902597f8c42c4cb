# What `cmake --install` installs, and the Debian package that CPack makes of that.

include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rhomb)
install(
  TARGETS rhomb_shared
  EXPORT rhomb
  INCLUDES
  DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/rhomb TYPE INCLUDE)
install(
  EXPORT rhomb
  FILE rhomb-config.cmake
  NAMESPACE rhomb::
  DESTINATION ${config_folder})
write_basic_package_version_file(rhomb-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/rhomb-config-version.cmake DESTINATION ${config_folder})

# It counts from its own place, so the prefix may be chosen when installing.
file(RELATIVE_PATH includes ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/rhomb.pc.in rhomb.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/rhomb.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES README.md TYPE DOC)
install(
  FILES LICENSE
  TYPE DOC
  RENAME copyright)
install(DIRECTORY docs TYPE DOC)

if(RHOMB_COMMAND)
  install(TARGETS rhomb)
  # The templates have links to the art of the other two.
  install(DIRECTORY examples games templates DESTINATION ${CMAKE_INSTALL_DATADIR}/rhomb)
  foreach(target IN ITEMS web windows linux)
    install(
      DIRECTORY build/${target}/player/
      DESTINATION ${CMAKE_INSTALL_DATADIR}/rhomb/players/${target}
      OPTIONAL)
  endforeach()
  install(FILES packaging/completion/rhomb
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES packaging/completion/_rhomb
          DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
  if(NOT CMAKE_CROSSCOMPILING)
    add_custom_command(
      OUTPUT rhomb.1
      COMMAND ${PROJECT_SOURCE_DIR}/packaging/write-manual $<TARGET_FILE:rhomb> > rhomb.1
      DEPENDS rhomb packaging/write-manual
      COMMENT "Writing the manual page")
    add_custom_target(
      rhomb_manual ALL
      DEPENDS rhomb.1
      COMMENT "The manual page is in rhomb.1")
    install(FILES ${PROJECT_BINARY_DIR}/rhomb.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Rhomb project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For the text objects of Tiled's maps.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/triggers)
include(CPack)
