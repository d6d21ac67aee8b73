# librubik.mjs. Its WebAssembly needs only a clock, so it goes without Emscripten's JavaScript.

add_executable(librubik exports.c)
rubik_own_code(librubik)
target_compile_options(librubik PRIVATE -Wno-missing-prototypes) # no C calls the exports
target_link_libraries(librubik PRIVATE rubik_api)
set_target_properties(librubik PROPERTIES SUFFIX .wasm)
target_link_options(librubik PRIVATE --no-entry -sSTANDALONE_WASM -sWASM_BIGINT
  -sALLOW_MEMORY_GROWTH -sEXPORTED_FUNCTIONS=_malloc,_free)
# The linker knows an import from a missing function, and Emscripten does not.
target_link_options(librubik PRIVATE -sLLD_REPORT_UNDEFINED -sERROR_ON_UNDEFINED_SYMBOLS=0
  -sWARN_ON_UNDEFINED_SYMBOLS=0)

file(GLOB modules CONFIGURE_DEPENDS *.mjs *.d.mts)
configure_file(package.json.in package.json @ONLY)

install(FILES $<TARGET_FILE:librubik> ${modules} DESTINATION . COMPONENT web)

# The same files, as the folder that `npm pack` makes a package of.
install(FILES $<TARGET_FILE:librubik> ${modules} "${CMAKE_CURRENT_BINARY_DIR}/package.json"
  "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION . COMPONENT npm EXCLUDE_FROM_ALL)
install(FILES "${PROJECT_SOURCE_DIR}/docs/javascript.md" RENAME README.md
  DESTINATION . COMPONENT npm EXCLUDE_FROM_ALL)
