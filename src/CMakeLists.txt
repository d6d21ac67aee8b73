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

# Makes the static library rubik_<layer> of every source in the calling folder but main.c.
function(rubik_add_layer layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
  list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.c")
  add_library(rubik_${layer} STATIC ${sources})
  rubik_own_code(rubik_${layer})
  target_link_libraries(rubik_${layer} PUBLIC ${ARGN})
endfunction()

set(layers cube text files solver)
if(RUBIK_CLI OR RUBIK_VIEWER)
  list(APPEND layers times)
endif()
if(RUBIK_CLI)
  list(APPEND layers cli)
endif()
if(RUBIK_VIEWER)
  list(APPEND layers game store scene ui render app)
endif()

foreach(layer IN LISTS layers)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt")
    add_subdirectory(${layer})
  endif()
endforeach()

include(library.cmake)
