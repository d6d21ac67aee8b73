rubik_add_tests(cli rubik_cli)
rubik_threaded_tests(cli pipeline)

# These run the program itself, as a user does. Python is named by its path: CMake would hand a
# target to wine, which starts it and reports success whatever happens.
if(WIN32 OR NOT CMAKE_CROSSCOMPILING)
  foreach(subject algorithms cfop commands faults goals programs scan sizes times)
    add_test(NAME cli.${subject}
      COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${subject}.py")
    set_tests_properties(cli.${subject} PROPERTIES LABELS cli TIMEOUT 300
      ENVIRONMENT "RUBIK_BIN=${PROJECT_BINARY_DIR};RUBIK_SANITIZE=${RUBIK_SANITIZE}")
  endforeach()
endif()
