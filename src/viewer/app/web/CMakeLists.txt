# The page's C is one module, which the page and each of its workers load. scripts/build-web puts it
# together with the JavaScript.

# Objects, since nothing in C calls what they export and an archive's would be left out.
get_target_property(shell_sources rubik_app SOURCES)
set(app_sources ${shell_sources})
list(FILTER shell_sources INCLUDE REGEX "/app/web/[a-z_]+\\.c$")
list(REMOVE_ITEM app_sources ${shell_sources})
set_property(TARGET rubik_app PROPERTY SOURCES ${app_sources})

add_executable(rubik_page ${shell_sources})
rubik_own_code(rubik_page)
target_link_libraries(rubik_page PRIVATE rubik_app)
target_link_options(rubik_page PRIVATE
  --no-entry -lworkerfs.js -sMODULARIZE -sEXPORT_NAME=instantiateRubik
  -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sTOTAL_STACK=1MB
  -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString)
set_target_properties(rubik_page PROPERTIES C_EXTENSIONS ON # for EM_ASM
  OUTPUT_NAME core RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
