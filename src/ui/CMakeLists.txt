rubik_add_layer(ui rubik_game)
