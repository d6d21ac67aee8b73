# What `cmake --install` puts where. The programs hold all that they need, so they run anywhere.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/rubik")

install(TARGETS rubik_shared rubik_static EXPORT rubik
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/rubik TYPE INCLUDE)
install(EXPORT rubik NAMESPACE rubik:: FILE rubik-config.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(rubik-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/rubik-config-version.cmake" DESTINATION "${package_folder}")

# rubik.pc finds the rest from its own place, so the prefix can be chosen at install time.
file(RELATIVE_PATH include_from_pc
  "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file("${here}/rubik.pc.in" rubik.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/rubik.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES LICENSE third_party/NOTICES.md README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN man EXCLUDE)

foreach(program rubik rubik-cli)
  if(TARGET ${program})
    install(TARGETS ${program})
    install(FILES docs/man/${program}.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${here}/completion/${program}.bash" RENAME ${program}
      DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
    install(FILES "${here}/completion/${program}.zsh" RENAME _${program}
      DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
  endif()
endforeach()

if(RUBIK_VIEWER)
  install(FILES "${here}/rubik.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES "${here}/rubik.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()
