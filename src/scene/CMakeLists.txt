rubik_add_layer(scene rubik_cube rubik_cglm)
