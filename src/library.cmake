# librubik: the four lowest layers as one library, rubik::rubik (shared) or rubik::static.

set(objects)
set(parts)
foreach(layer cube text files solver)
  if(TARGET rubik_${layer})
    list(APPEND parts rubik_${layer})
    list(APPEND objects "$<TARGET_OBJECTS:rubik_${layer}>")
    # Code kept for link-time optimisation cannot have its names hidden below.
    set_target_properties(rubik_${layer} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  endif()
endforeach()

add_library(rubik_shared SHARED ${objects})
set_target_properties(rubik_shared PROPERTIES
  EXPORT_NAME rubik VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_options(rubik_shared PRIVATE "LINKER:--gc-sections")

# An archive shows every name that its members share, and those could clash with a user's. So the
# members are first linked into one, whose private names can be made local.
set(whole "${CMAKE_CURRENT_BINARY_DIR}/rubik${CMAKE_C_OUTPUT_EXTENSION}")
add_custom_command(OUTPUT "${whole}"
  COMMAND "${CMAKE_LINKER}" -r -o "${whole}" ${objects}
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--keep-global-symbol=rubik_*" --localize-hidden "${whole}"
  DEPENDS ${parts} ${objects}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(rubik_static STATIC "${whole}")
set_target_properties(rubik_static PROPERTIES EXPORT_NAME static)

foreach(library rubik_shared rubik_static)
  add_dependencies(${library} ${parts})
  set_target_properties(${library} PROPERTIES
    OUTPUT_NAME rubik
    LINKER_LANGUAGE C
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_link_libraries(${library} PRIVATE ${CMAKE_THREAD_LIBS_INIT} m)
endforeach()

add_library(rubik::rubik ALIAS rubik_shared)
add_library(rubik::static ALIAS rubik_static)
