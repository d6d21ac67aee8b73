rubik_add_layer(text rubik_cube)
