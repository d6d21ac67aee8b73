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

# Each import would be another round trip before the first solve, so the modules are joined.
find_program(RUBIK_ESBUILD esbuild REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.mjs)
set(entries librubik.mjs librubik_worker.mjs)
list(TRANSFORM entries PREPEND "${CMAKE_CURRENT_BINARY_DIR}/" OUTPUT_VARIABLE modules)
add_custom_command(OUTPUT ${modules}
  COMMAND "${RUBIK_ESBUILD}" ${entries} --bundle --format=esm --target=es2022 --log-level=warning
    "--outdir=${CMAKE_CURRENT_BINARY_DIR}" --out-extension:.js=.mjs
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" DEPENDS ${sources} VERBATIM)
add_custom_target(librubik_modules ALL DEPENDS ${modules})

set(files $<TARGET_FILE:librubik> ${modules} librubik.d.mts)

install(FILES ${files} DESTINATION . COMPONENT web)

# The same files, as the folder that `npm pack` makes a package of.
configure_file(package.json.in npm/package.json @ONLY)
install(FILES ${files} "${CMAKE_CURRENT_BINARY_DIR}/npm/package.json"
  "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION . COMPONENT npm EXCLUDE_FROM_ALL)
install(FILES "${PROJECT_SOURCE_DIR}/docs/javascript.md" RENAME README.md
  DESTINATION . COMPONENT npm EXCLUDE_FROM_ALL)

# tests/bindings/solver.test.mjs builds and runs this.
add_executable(check_solver EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/tests/bindings/check_solver.c")
rubik_own_code(check_solver)
target_link_libraries(check_solver PRIVATE rubik_solver)
target_link_options(check_solver PRIVATE -sALLOW_MEMORY_GROWTH -sNODERAWFS -sSINGLE_FILE
  -sEXIT_RUNTIME -sWASM_BIGINT)
