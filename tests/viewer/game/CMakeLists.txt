rubik_add_tests(game rubik_game rubik_api)
