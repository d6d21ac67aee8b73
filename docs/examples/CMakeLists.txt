# The examples, as a project that uses an installed librubik.
cmake_minimum_required(VERSION 3.21)
project(rubik_examples LANGUAGES C)

if(NOT TARGET rubik::rubik)
  find_package(rubik 1 REQUIRED)
endif()

add_executable(rotate rotate.c)
target_link_libraries(rotate PRIVATE rubik::rubik)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE rubik::static)
