/* What a search is asked for, and what it finds, as plain values. */
#ifndef CORE_CUBE_PROBLEM_H
#define CORE_CUBE_PROBLEM_H

#include "core/cube/state.h"

/* Three amounts each of six faces, six wide turns and three slices. */
enum { PROBLEM_MAX_MOVES = 45 };

/* All zeros asks for the whole cube, in face turns. */
typedef struct {
    int goal; /* one more than its goal_index(), or 0 for the whole cube */
    /* A bit for each sticker value that may be the down face, or 0 for the cube as it is held. */
    uint8_t down_values;
    /* What counts as solved, unless its size is 0. It has the cube's sticker values, or blanks. */
    cube_state target;
    /* Turns of the cube's size, no rotations. A quarter turn allows its powers too. With none,
     * they are the faces, and in the slice turn metric the slices. */
    cube_move moves[PROBLEM_MAX_MOVES];
    int move_count;
    rubik_metric metric;
} cube_problem;

/* With awkward moves, such as just two wide turns, a plan can be very long. */
enum { GOAL_PLAN_MAX_MOVES = 1024 };

typedef struct {
    cube_move moves[GOAL_PLAN_MAX_MOVES]; /* rotations come only at the start and at the end */
    int count;
    int length;      /* in the problem's metric */
    int lower_bound; /* proven. Equal to `length` when it is shortest. */
} goal_plan;

#endif
