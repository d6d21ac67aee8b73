rubik_add_layer(viewer/game rubik_teach rubik_scan rubik_times m)
rubik_add_layer(viewer/store rubik_game)
rubik_add_layer(viewer/scene rubik_cube rubik_cglm)
rubik_add_layer(viewer/ui/toolkit m)
rubik_add_layer(viewer/ui rubik_toolkit rubik_game)
if(NOT EMSCRIPTEN)
  rubik_add_layer(viewer/system rubik_platform)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_libraries(rubik_system PUBLIC rubik_fontconfig rubik_v4l2 rubik_speechd)
  target_compile_definitions(rubik_system PRIVATE _GNU_SOURCE)
elseif(WIN32)
  target_link_libraries(rubik_system PUBLIC rubik_stb comdlg32)
endif()

# The toolkit lies inside the ui's folder, but is not built into it.
get_target_property(ui_sources rubik_ui SOURCES)
list(FILTER ui_sources EXCLUDE REGEX "/src/viewer/ui/toolkit/")
set_property(TARGET rubik_ui PROPERTY SOURCES ${ui_sources})

add_subdirectory(render)
add_subdirectory(app)

# Every byte of the page is downloaded, and these have no long loops.
if(EMSCRIPTEN)
  foreach(layer game store ui app import)
    target_compile_options(rubik_${layer} PRIVATE -Oz -finline-functions)
  endforeach()
endif()
