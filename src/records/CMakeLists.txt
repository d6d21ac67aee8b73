rubik_add_layer(records/times rubik_platform rubik_xxhash)
rubik_add_layer(records/import rubik_times rubik_text rubik_jansson rubik_csv rubik_jpeg
  rubik_png rubik_exif m)
