# These drive the real window on an X server of their own.

file(GLOB scripts CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/test_*.py")
foreach(script IN LISTS scripts)
  get_filename_component(name "${script}" NAME_WE)
  string(REGEX REPLACE "^test_" "" subject "${name}")
  add_test(NAME e2e.${subject} COMMAND Python3::Interpreter -B "${script}")
  # The cost starts these long ones first, so that no core is left idle at the end.
  set_tests_properties(e2e.${subject} PROPERTIES LABELS e2e COST 60 TIMEOUT 400
    ENVIRONMENT "RUBIK_BIN=${PROJECT_BINARY_DIR};RUBIK_SANITIZE=${RUBIK_SANITIZE}")
endforeach()

if(RUBIK_SANITIZE)
  target_sources(rubik PRIVATE keep_loaded.c)
endif()
