rubik_add_tests(render rubik_render rubik_sdl)
