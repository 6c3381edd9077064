# What is installed, and the packages that hold it.
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hangtime)

foreach(module sim formats)
  if(TARGET hangtime_${module})
    install(TARGETS hangtime_${module} EXPORT ${module})
    install(EXPORT ${module} NAMESPACE hangtime:: DESTINATION ${config_folder})
    install(DIRECTORY src/${module}/include/ TYPE INCLUDE)
  endif()
endforeach()
# A program written for one release keeps working with every later one.
write_basic_package_version_file(hangtime-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/hangtime-config.cmake cmake/find.cmake ${PROJECT_BINARY_DIR}/hangtime-config-version.cmake
        DESTINATION ${config_folder})

if(NOT TARGET hangtime)
  return()
endif()
install(TARGETS hangtime)
install(DIRECTORY assets/art assets/export assets/levels assets/sound
        DESTINATION ${CMAKE_INSTALL_DATADIR}/hangtime/assets)
install(FILES assets/game.json DESTINATION ${CMAKE_INSTALL_DATADIR}/hangtime/assets)
install(DIRECTORY config DESTINATION ${CMAKE_INSTALL_DATADIR}/hangtime)
install(FILES assets/hangtime.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/hangtime-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME hangtime.xml)
install(FILES assets/art/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps RENAME hangtime.png)
install(FILES docs/hangtime.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN hangtime.6 EXCLUDE)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_CONTACT "The hangtime maintainers <hangtime@packages.invalid>" CACHE STRING "Who answers for the packages")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "platformer about how movement feels")
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian.cmake)
  set(CPACK_PACKAGE_DESCRIPTION
      "A small game whose every number can be tuned while it runs. It also plays\n"
      "Tiled and LDtk maps, and comes with its controller as a C++ library.")
  string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel) # "games" is for programs in /usr/games, and this one has a library too.
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev) # To link hangtime::formats.
  include(CPack)
endif()
