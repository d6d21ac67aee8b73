rubik_add_layer(viewer/app rubik_ui rubik_render rubik_store rubik_import rubik_api)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

target_link_libraries(rubik_app PUBLIC rubik_system rubik_sdl $<$<PLATFORM_ID:Linux>:rubik_x11>)

add_executable(rubik desktop/main.c)
rubik_own_code(rubik)
target_link_libraries(rubik PRIVATE rubik_app)
set_target_properties(rubik PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
