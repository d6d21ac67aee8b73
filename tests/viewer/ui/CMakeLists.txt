rubik_add_tests(ui rubik_ui game_test_helpers)
add_subdirectory(toolkit)
