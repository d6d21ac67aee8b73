rubik_add_layer(cube rubik_threads)
