rubik_add_tests(files rubik_files rubik_threads)
rubik_threaded_tests(files sharing)
