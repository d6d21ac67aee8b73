#include "core/cube/move_list.h"
#include "core/cube/pieces.h"
#include "core/solver/core/turns.h"
#include "core/solver/solver.h"

#include <assert.h>

/* A shortest solution if the cube is near, or a 2x2, and otherwise one that proves it is not. */
static rubik_status first_plan(rubik_solver *solver, const cube_state *cube, cube_plan *plan,
                               rubik_error *error) {
    /* The first plan is found on one thread and with no clock, so it is always the same. */
    const solver_request request = {.enough = PLAN_MAX_MOVES};
    return solver_search(solver, cube, &request, plan, error);
}

rubik_status solver_scramble(rubik_solver *solver, int size, random_source *random,
                             cube_plan *scramble, rubik_error *error) {
    cube_plan plan = {0};
    while (plan.length < (size == 2 ? 4 : 2)) {
        const cube_pieces pieces = pieces_random(size, random);
        const cube_state cube = pieces_to_state(&pieces, size);
        const rubik_status status = first_plan(solver, &cube, &plan, error);
        if (status != RUBIK_OK) {
            return status;
        }
    }
    moves_invert(plan.moves, (size_t)plan.length);
    *scramble = plan;
    return RUBIK_OK;
}

static cube_plan random_walk(int size, int length, random_source *random) {
    /* On a 2x2, turning a face is the same as turning the opposite one. */
    const uint32_t choices = size == 2 ? TURN_COUNT / 2 : TURN_COUNT;
    turn_list turns = {0};
    while (turns.length < length) {
        const uint32_t turn = random_below(random, choices);
        if ((turns_after(turn_list_last_face(&turns)) >> turn & 1) != 0) {
            turns.turns[turns.length++] = (uint8_t)turn;
        }
    }
    return turn_list_to_plan(&turns, size, length);
}

rubik_status solver_scramble_exactly(rubik_solver *solver, int size, int distance,
                                     random_source *random, cube_plan *scramble,
                                     rubik_error *error) {
    assert(distance >= 1 && distance <= SOLVER_MAX_EXACT_DISTANCE);
    for (;;) {
        const cube_plan walk = random_walk(size, distance, random);
        cube_state cube = cube_fresh(size);
        cube_apply_all(&cube, walk.moves, (size_t)walk.length);
        cube_plan plan;
        const rubik_status status = first_plan(solver, &cube, &plan, error);
        if (status != RUBIK_OK) {
            return status;
        }
        if (plan.length == distance) {
            *scramble = walk;
            return RUBIK_OK;
        }
    }
}
