rubik_add_layer(records/times rubik_platform rubik_xxhash)
rubik_add_layer(records/import rubik_times rubik_text rubik_jansson rubik_csv m)

if(EMSCRIPTEN) # where photo.h is the shell's, which has the browser decode
  get_target_property(sources rubik_import SOURCES)
  list(FILTER sources EXCLUDE REGEX "/import/photo(\\.c|/[a-z_]+\\.c)$")
  set_property(TARGET rubik_import PROPERTY SOURCES ${sources})
else()
  target_link_libraries(rubik_import PUBLIC rubik_jpeg rubik_png rubik_exif)
endif()
