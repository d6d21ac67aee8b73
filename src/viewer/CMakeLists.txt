rubik_add_layer(viewer/game rubik_teach rubik_scan rubik_times m)
rubik_add_layer(viewer/store rubik_game)
rubik_add_layer(viewer/scene rubik_cube rubik_cglm)
rubik_add_layer(viewer/ui/toolkit m)
rubik_add_layer(viewer/ui rubik_toolkit rubik_game)
if(NOT EMSCRIPTEN)
  rubik_add_layer(viewer/system rubik_platform rubik_fontconfig rubik_v4l2 rubik_speechd)
  target_compile_definitions(rubik_system PRIVATE _GNU_SOURCE)
endif()

# The toolkit lies inside the ui's folder, but is not built into it.
get_target_property(ui_sources rubik_ui SOURCES)
list(FILTER ui_sources EXCLUDE REGEX "/src/viewer/ui/toolkit/")
set_property(TARGET rubik_ui PROPERTY SOURCES ${ui_sources})

add_subdirectory(render)
add_subdirectory(app)
