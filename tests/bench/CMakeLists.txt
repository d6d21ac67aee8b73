# Benchmarks are built with the tests, and run by hand: docs/performance.md has the commands.

function(rubik_add_benchmark name)
  add_executable(bench_${name} bench_${name}.c)
  rubik_own_code(bench_${name})
  target_link_libraries(bench_${name} PRIVATE ${ARGN})
endfunction()

# One for each bench_*.c of the calling folder but that of photos, which needs their libraries.
function(rubik_add_benchmarks)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" bench_*.c)
  list(TRANSFORM sources REPLACE "^bench_(.*)\\.c$" "\\1")
  list(REMOVE_ITEM sources photos)
  foreach(name IN LISTS sources)
    rubik_add_benchmark(${name} ${ARGN})
  endforeach()
endfunction()

rubik_add_benchmarks(rubik_api rubik_test_support)
if(TARGET rubik_import)
  rubik_add_benchmark(photos rubik_scan rubik_import rubik_test_photos)
endif()

if(RUBIK_VIEWER)
  add_subdirectory(viewer)
endif()
