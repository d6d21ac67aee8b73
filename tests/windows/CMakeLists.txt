# scripts/test-windows runs these under wine, with those of ../cli.

rubik_add_tests(windows rubik_platform)
target_sources(windows_test_helpers PRIVATE ../core/platform/sandbox_names.c)

foreach(program detach holder)
  add_executable(${program} programs/${program}.c)
  rubik_own_code(${program})
  target_link_libraries(${program} PRIVATE rubik_platform)
endforeach()

# Runs another folder's test here too. It takes this folder's sandbox.c.
function(rubik_borrow_test subject)
  add_executable(test_windows_${subject} ${ARGN})
  rubik_own_code(test_windows_${subject})
  target_link_libraries(test_windows_${subject} PRIVATE
    windows_test_helpers rubik_api rubik_import rubik_test_photos)
  add_test(NAME windows.${subject} COMMAND test_windows_${subject})
  set_tests_properties(windows.${subject} PROPERTIES LABELS unit TIMEOUT 300)
endfunction()

rubik_borrow_test(thread ../core/platform/test_thread.c)
rubik_borrow_test(guarding ../core/platform/test_guarding.c ../core/platform/race.c)
rubik_borrow_test(text_decoder ../core/platform/test_text_decoder.c)
rubik_borrow_test(line_reader ../records/import/test_line_reader.c)
rubik_borrow_test(photo ../records/import/test_photo.c)
rubik_borrow_test(group ../core/solver/test_group.c ../core/solver/solving.c)
# Microsoft's pipe has other arguments, and its write a narrower count.
target_compile_options(test_windows_line_reader PRIVATE
  "SHELL:-include fcntl.h" "-Dpipe(ends)=_pipe(ends, 1 << 16, _O_BINARY)" -Wno-conversion)

foreach(subject build console window)
  add_test(NAME windows.${subject}
    COMMAND "${Python3_EXECUTABLE}" -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${subject}.py")
  set_tests_properties(windows.${subject} PROPERTIES TIMEOUT 300
    ENVIRONMENT "RUBIK_BIN=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli:${PROJECT_SOURCE_DIR}/tests/e2e")
endforeach()
set_tests_properties(windows.window PROPERTIES COST 60)
