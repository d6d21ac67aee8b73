# The probe stands in for glibc's malloc, so it is only for Linux.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(frame_probe MODULE frame_probe.c)
  rubik_own_code(frame_probe)
  set_target_properties(frame_probe PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
  target_compile_definitions(frame_probe PRIVATE _GNU_SOURCE)
  target_link_libraries(frame_probe PRIVATE rubik_sdl rubik_glad ${CMAKE_DL_LIBS})
endif()

rubik_add_benchmarks(game_test_helpers)
