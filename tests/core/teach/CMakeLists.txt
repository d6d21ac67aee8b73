rubik_add_tests(teach rubik_teach)
