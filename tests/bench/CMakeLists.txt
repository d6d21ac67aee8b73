# Benchmarks are built with the tests, and run by hand: docs/performance.md has the commands.

function(rubik_add_benchmark name)
  add_executable(bench_${name} bench_${name}.c)
  rubik_own_code(bench_${name})
  target_link_libraries(bench_${name} PRIVATE ${ARGN})
endfunction()

rubik_add_benchmark(solver rubik_api)
rubik_add_benchmark(call rubik_api)
rubik_add_benchmark(crosses rubik_api)
rubik_add_benchmark(teaching rubik_api rubik_test_support)
rubik_add_benchmark(fit rubik_scan rubik_test_support)
if(TARGET rubik_import)
  rubik_add_benchmark(photos rubik_scan rubik_import rubik_test_photos)
endif()

if(RUBIK_VIEWER)
  add_subdirectory(viewer)
endif()
