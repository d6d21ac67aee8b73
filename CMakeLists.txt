cmake_minimum_required(VERSION 3.21)
project(rubik VERSION 1.0.0 DESCRIPTION "A virtual Rubik's cube and its solvers" LANGUAGES C)

# As part of another project, Rubik is only its library unless more is asked for.
option(RUBIK_VIEWER "Build the window, which needs SDL2, cglm and a font" ${PROJECT_IS_TOP_LEVEL})
option(RUBIK_CLI "Build rubik-cli, which needs jansson, libcsv, libjpeg, libpng and libexif"
  ${PROJECT_IS_TOP_LEVEL})
option(RUBIK_INSTALL "Have rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(RUBIK_STRICT "Treat warnings as errors" OFF)
option(RUBIK_FUZZ "Build the fuzzers, which need clang and a sanitizer" OFF)
set(RUBIK_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
set(RUBIK_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO for when CUnit is installed")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(RUBIK_TESTS STREQUAL "AUTO")
  set(RUBIK_TESTS OFF)
  if(PROJECT_IS_TOP_LEVEL)
    find_library(RUBIK_CUNIT_LIBRARY cunit)
    if(RUBIK_CUNIT_LIBRARY)
      set(RUBIK_TESTS ON)
    else()
      message(STATUS "CUnit was not found, so the tests are left out")
    endif()
  endif()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT EMSCRIPTEN) # where nothing is shared, and it costs bytes
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(RUBIK_SANITIZE)
  add_compile_options(-fsanitize=${RUBIK_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${RUBIK_SANITIZE})
endif()

if(WIN32)
  include(scripts/packaging/windows/options.cmake)
endif()

add_subdirectory(third_party)
add_subdirectory(src)

if(WIN32)
  include(scripts/packaging/windows/resources.cmake)
endif()

if(RUBIK_INSTALL)
  include(scripts/packaging/install.cmake)
  include(scripts/packaging/packages.cmake)
endif()

if(RUBIK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
