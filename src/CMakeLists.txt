# One folder and one target for each layer. docs/architecture.md says which may use which.

# Gives a target the warnings and include paths that all of our code has.
function(rubik_own_code target)
  target_include_directories(${target} PUBLIC
    "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  target_compile_definitions(${target} PRIVATE
    _POSIX_C_SOURCE=200809L RUBIK_VERSION_TEXT="${PROJECT_VERSION}")
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    $<$<BOOL:${RUBIK_STRICT}>:-Werror>)
endfunction()

# A folder that is named for a system is built only for that system.
set(other_systems posix linux windows desktop web)
if(EMSCRIPTEN)
  list(REMOVE_ITEM other_systems posix web)
elseif(WIN32)
  list(REMOVE_ITEM other_systems windows desktop)
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(REMOVE_ITEM other_systems posix linux desktop)
else()
  list(REMOVE_ITEM other_systems posix desktop)
endif()
list(JOIN other_systems "|" other_systems)

# Makes the static library rubik_<layer> of this system's sources in the folder, but main.c.
function(rubik_add_layer folder)
  get_filename_component(layer "${folder}" NAME)
  set(path "${PROJECT_SOURCE_DIR}/src/${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${path}" "${path}/*.c")
  list(FILTER sources EXCLUDE REGEX "(^|/)(main\\.c$|(${other_systems})/)")
  # A source in other/ is for the systems that have none of its name.
  set(own ${sources})
  list(FILTER own EXCLUDE REGEX "(^|/)other/")
  list(TRANSFORM own REPLACE "[a-z]+/([a-z_]+\\.c)$" "other/\\1")
  list(FILTER own INCLUDE REGEX "(^|/)other/")
  list(REMOVE_ITEM sources ${own})
  list(TRANSFORM sources PREPEND "${path}/")
  add_library(rubik_${layer} STATIC ${sources})
  rubik_own_code(rubik_${layer})
  target_link_libraries(rubik_${layer} PUBLIC ${ARGN})
endfunction()

add_subdirectory(core)
if(RUBIK_CLI OR RUBIK_VIEWER)
  add_subdirectory(records)
endif()
if(RUBIK_CLI)
  add_subdirectory(cli)
endif()
if(RUBIK_VIEWER)
  add_subdirectory(viewer)
endif()
if(EMSCRIPTEN)
  add_subdirectory(bindings/javascript)
endif()
