#include "core/teach/cfop/case_scramble.h"

#include "core/solver/solver.h"

rubik_status case_scramble(rubik_solver *solver, const cfop_case *known, random_source *random,
                           cube_plan *scramble, rubik_error *error) {
    const cube_state cube = case_random_cube(known, random);
    return solver_scramble_to(solver, &cube, random, scramble, error);
}
