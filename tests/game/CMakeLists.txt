if(NOT TARGET rubik_solver)
  return()
endif()

rubik_add_tests(game rubik_game rubik_solver)
