# The program that makes core/teach/cfop/algorithm_table.c. It is run by hand: see docs/cfop.md.
add_executable(find_algorithms find_algorithms.c fingers.c halves.c memory.c)
rubik_own_code(find_algorithms)
target_include_directories(find_algorithms PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(find_algorithms PRIVATE rubik_teach)

add_executable(test_finder test_finder.c fingers.c halves.c memory.c)
rubik_own_code(test_finder)
target_link_libraries(test_finder PRIVATE rubik_teach rubik_test_support)
add_test(NAME finder COMMAND test_finder)
set_tests_properties(finder PROPERTIES LABELS unit TIMEOUT 300)
