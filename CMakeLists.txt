cmake_minimum_required(VERSION 3.21)
project(rubik VERSION 1.0.0 DESCRIPTION "A virtual Rubik's cube and its solvers" LANGUAGES C)

option(RUBIK_VIEWER "Build the window, which needs SDL2, OpenGL, cglm and a font" ON)
option(RUBIK_CLI "Build rubik-cli, which needs jansson" ${PROJECT_IS_TOP_LEVEL})
option(RUBIK_TESTS "Build the tests, which need CUnit" ${PROJECT_IS_TOP_LEVEL})
option(RUBIK_STRICT "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_subdirectory(third_party)
add_subdirectory(src)

if(RUBIK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
