rubik_add_tests(scene rubik_scene)
