rubik_add_tests(cube rubik_platform)
rubik_threaded_tests(cube threads)
