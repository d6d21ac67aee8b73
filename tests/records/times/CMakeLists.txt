rubik_add_tests(times rubik_times platform_test_helpers )
rubik_threaded_tests(times log)
