rubik_add_layer(game rubik_cube rubik_text rubik_times m)
