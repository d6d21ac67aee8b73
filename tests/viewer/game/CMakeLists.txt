# The player answers requests with the real jobs.
rubik_add_tests(game rubik_app platform_test_helpers)
