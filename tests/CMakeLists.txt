# The folders mirror those of src/. Each test_*.c is a CUnit program of its own, named <layer>.<subject> in CTest.

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(rubik_test_support STATIC ${support_sources})
rubik_own_code(rubik_test_support)
target_include_directories(rubik_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(rubik_test_support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(rubik_test_support PUBLIC rubik_cube rubik_cunit m)

# Writing photo files needs the picture libraries, which the tests of librubik alone do without.
if(TARGET rubik_jpeg)
  add_library(rubik_test_photos STATIC support/photos/photo_writer.c)
  rubik_own_code(rubik_test_photos)
  target_link_libraries(rubik_test_photos PUBLIC
    rubik_test_support rubik_platform rubik_jpeg rubik_png)
  add_executable(paint_photos support/photos/paint_photos.c)
  rubik_own_code(paint_photos)
  target_link_libraries(paint_photos PRIVATE rubik_test_photos)
endif()

# Adds the calling folder's tests, linked with the given targets. Its other sources are their helpers.
function(rubik_add_tests layer)
  file(GLOB programs CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/test_*.c")
  file(GLOB helpers CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*.c")
  list(REMOVE_ITEM helpers ${programs})
  set(libraries rubik_test_support ${ARGN})
  if(helpers)
    add_library(${layer}_test_helpers STATIC ${helpers})
    rubik_own_code(${layer}_test_helpers)
    target_link_libraries(${layer}_test_helpers PUBLIC ${libraries})
    set(libraries ${layer}_test_helpers)
  endif()
  foreach(program IN LISTS programs)
    get_filename_component(name "${program}" NAME_WE)
    string(REGEX REPLACE "^test_" "" subject "${name}")
    add_executable(test_${layer}_${subject} "${program}")
    rubik_own_code(test_${layer}_${subject})
    target_link_libraries(test_${layer}_${subject} PRIVATE ${libraries})
    add_test(NAME ${layer}.${subject} COMMAND test_${layer}_${subject})
    set_tests_properties(${layer}.${subject} PROPERTIES LABELS unit TIMEOUT 300)
  endforeach()
endfunction()

# Marks some of a layer's tests as using threads, so that they run under ThreadSanitizer too.
add_custom_target(threaded_tests)
function(rubik_threaded_tests layer)
  foreach(subject IN LISTS ARGN)
    set_property(TEST ${layer}.${subject} APPEND PROPERTY LABELS threads)
    add_dependencies(threaded_tests test_${layer}_${subject})
  endforeach()
endfunction()

# Some tests are Python scripts, which need only its standard library.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

if(WIN32) # most of the others need POSIX
  add_subdirectory(cli)
  add_subdirectory(windows)
  return()
endif()

set(folders core/platform core/cube core/text core/solver core/teach core/scan core/api)
if(RUBIK_CLI)
  list(APPEND folders records/times records/import cli)
endif()
if(RUBIK_VIEWER)
  list(APPEND folders viewer/game viewer/store viewer/scene viewer/ui viewer/render viewer/system
    viewer/app e2e)
endif()

foreach(folder ${folders} project finder fuzz bench)
  add_subdirectory(${folder})
endforeach()
