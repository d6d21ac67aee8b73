# The targets `package`, a .deb, and `package_source`, a .tar.gz.

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Rubik maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Turn, shuffle and solve cubes from 2x2 to 7x7 in a window, on the command line,\nor from C.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(RUBIK_VIEWER)
  # SDL loads these at run time, so dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, speech-dispatcher, zenity")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk")
endif()

string(REGEX REPLACE "[][+.*()^$?|]" "\\\\\\0" root_pattern "${PROJECT_SOURCE_DIR}")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME rubik-${PROJECT_VERSION})
set(CPACK_SOURCE_IGNORE_FILES
  "^${root_pattern}/(\\.git|\\.cache|\\.mypy_cache|build[^/]*|node_modules|_CPack_Packages)(/|$)"
  "^${root_pattern}/[^/]*\\.(deb|tar\\.gz)$"
  "/__pycache__/"
  "\\.egg-info/")

include(CPack)
