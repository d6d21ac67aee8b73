# Checks of the project as a whole: its layers, the library's face to the world, and its manual.

function(add_project_test subject)
  add_test(NAME project.${subject}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${subject}.py")
  set_tests_properties(project.${subject} PROPERTIES LABELS project TIMEOUT 300
    ENVIRONMENT "RUBIK_BIN=${PROJECT_BINARY_DIR}")
endfunction()

add_project_test(layers)
add_project_test(assertions)

# A sanitizer adds names of its own to the library, and cannot be loaded into Python.
if(RUBIK_SANITIZE OR CMAKE_CROSSCOMPILING)
  return()
endif()

add_subdirectory("${PROJECT_SOURCE_DIR}/docs/examples" "${PROJECT_BINARY_DIR}/examples")
foreach(example rotate solve)
  rubik_own_code(${example})
endforeach()

add_project_test(library)
add_project_test(examples)
if(RUBIK_CLI)
  add_project_test(usage)
endif()
if(RUBIK_CLI AND RUBIK_VIEWER)
  add_project_test(manual)
endif()
