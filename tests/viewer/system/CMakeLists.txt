rubik_add_tests(system rubik_system platform_test_helpers)
rubik_threaded_tests(system speech file_chooser)

# Only the slow unwinder sees through glib to the function that leaks.supp names.
set_tests_properties(system.speech PROPERTIES
  ENVIRONMENT "ASAN_OPTIONS=fast_unwind_on_malloc=0:intercept_tls_get_addr=0")
