rubik_add_tests(app rubik_app ui_test_helpers render_test_helpers platform_test_helpers
  rubik_test_photos)
rubik_threaded_tests(app workers)

# This one makes threads fail.
target_link_options(test_app_workers PRIVATE "LINKER:--wrap=pthread_create")
