rubik_add_tests(solver rubik_api platform_test_helpers)
rubik_threaded_tests(solver threads)

# This one makes allocations and threads fail.
target_link_options(test_solver_shortage PRIVATE
  "LINKER:--wrap=malloc,--wrap=calloc,--wrap=pthread_create")
