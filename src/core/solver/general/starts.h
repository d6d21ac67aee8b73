/* From a problem to the searches that it comes to, and from their solutions back to a plan. Each
 * colour, and each way to meet the goal, is a start: a cube and a step. Starts that a rotation
 * makes alike share their step, and so its tables. */
#ifndef CORE_SOLVER_GENERAL_STARTS_H
#define CORE_SOLVER_GENERAL_STARTS_H

#include "core/cube/goal.h"
#include "core/solver/common/cubies.h"
#include "core/solver/general/step.h"

typedef struct {
    int held; /* the orientation that the plan begins with */
    int spin; /* a further orientation, in which the step sees the cube and names its moves */
    cube_permutation cube; /* as the step sees it */
    step_key key;
    /* Without the spin. */
    cube_permutation held_cube;
    cube_mask goal;
} goal_start;

typedef struct {
    const cube_rotations *rotations;
    const cube_state *cube;
    const cube_problem *problem;
    const cube_goal *goal; /* NULL for the whole cube */
    move_rules rules;
    bool is_masked;    /* the target has blanks */
    rotation_set made; /* by the moves */
    int count;
    goal_start *items;
} start_list;

/* There are none if the target has no centres that the cube has. False if there is no memory. */
bool starts_make(start_list *starts, const cube_rotations *rotations, const cube_state *cube,
                 const cube_problem *problem);
void starts_free(start_list *starts);

/* Whether the start asks for every piece to be solved. */
bool start_is_whole(const goal_start *start);

/* Its cube, as the tuned solvers take it. */
cubies start_cubies(const goal_start *start);

/* The plan for the moves that do a start's step. Its bound is left 0. */
void starts_make_plan(const start_list *starts, int index, const cube_move *moves, int count,
                      goal_plan *plan);

/* Whether an earlier start gives the same plan for these moves, as when they make two pairs. */
bool starts_is_repeat(const start_list *starts, int index, const cube_move *moves, int count);

#endif
