rubik_add_tests(scan rubik_scan rubik_text)
