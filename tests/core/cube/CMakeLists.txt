rubik_add_tests(cube)
