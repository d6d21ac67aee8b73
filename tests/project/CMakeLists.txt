# Checks of the project as a whole: its layers, the library's face to the world, and its manual.

function(add_project_test subject)
  add_test(NAME project.${subject}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${subject}.py")
  set_tests_properties(project.${subject} PROPERTIES LABELS project TIMEOUT 300
    ENVIRONMENT "RUBIK_BIN=${PROJECT_BINARY_DIR}")
endfunction()

add_project_test(layers)

# A sanitizer adds names of its own, and cannot be loaded into Python.
if(NOT RUBIK_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_project_test(library)
endif()
