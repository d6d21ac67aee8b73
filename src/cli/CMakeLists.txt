rubik_add_layer(cli rubik_import rubik_api)

add_executable(rubik-cli main.c)
rubik_own_code(rubik-cli)
target_link_libraries(rubik-cli PRIVATE rubik_cli)
set_target_properties(rubik-cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
