rubik_add_tests(solver rubik_api platform_test_helpers)
rubik_threaded_tests(solver threads)

# This one makes allocations and threads fail.
target_link_options(test_solver_shortage PRIVATE
  "LINKER:--wrap=malloc,--wrap=calloc,--wrap=pthread_create")

# A sanitizer or an emulator needs more address space than these caps leave.
if(RUBIK_CLI AND NOT RUBIK_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME solver.caps COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_caps.py")
  set_tests_properties(solver.caps PROPERTIES LABELS cli TIMEOUT 300
    ENVIRONMENT "RUBIK_BIN=${PROJECT_BINARY_DIR}")
endif()
