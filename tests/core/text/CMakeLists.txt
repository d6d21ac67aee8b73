rubik_add_tests(text rubik_text rubik_api)
