rubik_add_layer(core/base)
rubik_add_layer(core/platform rubik_base rubik_threads)
rubik_add_layer(core/cube rubik_base)
rubik_add_layer(core/text rubik_cube)
rubik_add_layer(core/solver rubik_text rubik_platform)
rubik_add_layer(core/teach rubik_solver)
rubik_add_layer(core/scan rubik_cube m)
rubik_add_layer(core/api rubik_solver rubik_teach rubik_scan)
target_link_libraries(rubik_solver PRIVATE rubik_xxhash)

# Only this layer may reach past POSIX.
target_compile_definitions(rubik_platform PRIVATE
  _GNU_SOURCE _DARWIN_C_SOURCE _FILE_OFFSET_BITS=64)
if(APPLE)
  set(system_libraries iconv)
elseif(WIN32)
  set(system_libraries bcrypt ntdll ole32 shell32 uuid)
endif()
target_link_libraries(rubik_platform PUBLIC ${system_libraries})

# Every byte is downloaded. Only the searches need -Os, and they gain nothing by -O2.
# With either, Emscripten would turn inlining off, which is both slower and larger.
if(EMSCRIPTEN)
  foreach(layer base platform cube text teach scan api)
    target_compile_options(rubik_${layer} PRIVATE -Oz -finline-functions)
  endforeach()
  set_target_properties(rubik_platform PROPERTIES C_EXTENSIONS ON) # for EM_ASM
  target_compile_options(rubik_solver PRIVATE -Os -finline-functions)
  target_compile_definitions(rubik_solver PRIVATE XXH_NO_INLINE_HINTS)
  # A browser optimises a function between its calls. A hot one that is merged into its only
  # caller may never get a next call.
  target_link_options(rubik_solver INTERFACE
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
endif()

if(EMSCRIPTEN) # where the library is librubik.mjs
  return()
endif()

# ---- librubik: these layers as one library, rubik::rubik (shared) or rubik::static ----

set(parts rubik_base rubik_platform rubik_cube rubik_text rubik_solver rubik_teach rubik_scan
  rubik_api)
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
# Code kept for link-time optimisation cannot have its names hidden below.
set_target_properties(${parts} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)

target_compile_definitions(rubik_api PRIVATE RUBIK_EXPORTS)

add_library(rubik_shared SHARED ${objects})
set_target_properties(rubik_shared PROPERTIES
  EXPORT_NAME rubik VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_options(rubik_shared PRIVATE
  "LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>")

# An archive shows every name that its members share, and those could clash with a user's. So the
# members are first linked into one, whose private names can be made local.
set(whole "${CMAKE_CURRENT_BINARY_DIR}/rubik${CMAKE_C_OUTPUT_EXTENSION}")
if(NOT APPLE) # whose linker does that by itself
  set(make_local COMMAND "${CMAKE_OBJCOPY}"
    --wildcard "--keep-global-symbol=rubik_*" --localize-hidden "${whole}")
endif()
add_custom_command(OUTPUT "${whole}"
  COMMAND "${CMAKE_LINKER}" -r -o "${whole}" ${objects}
  ${make_local}
  DEPENDS ${parts} ${objects}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(rubik_static STATIC "${whole}")
set_target_properties(rubik_static PROPERTIES EXPORT_NAME static)

foreach(library rubik_shared rubik_static)
  add_dependencies(${library} ${parts})
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME rubik
    LINKER_LANGUAGE C
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_link_libraries(${library} PRIVATE ${CMAKE_THREAD_LIBS_INIT} m ${system_libraries})
endforeach()

add_library(rubik::rubik ALIAS rubik_shared)
add_library(rubik::static ALIAS rubik_static)
