/* Where a plan is to lead: to the solved cube, to a named goal or to a pattern. */
#ifndef VIEWER_GAME_ADVICE_GOAL_CHOICE_H
#define VIEWER_GAME_ADVICE_GOAL_CHOICE_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/cube/goal.h"
#include "core/cube/problem.h"
#include "viewer/game/history/route.h"

/* The colour that a goal has on its down face. The sticker values follow the first two. */
enum { DOWN_AS_HELD, DOWN_ANY, DOWN_FIRST_VALUE, DOWN_COUNT = DOWN_FIRST_VALUE + FACE_COUNT };

/* A 2x2 cannot be "as held". It has no centres, so a turn too could change which colour is down,
 * and a plan that is shortest for one colour would not be the shortest way to the goal. */
static inline int goal_choice_first_down(int size) {
    return size == 2 ? DOWN_ANY : DOWN_AS_HELD;
}

/* All zeros is the whole cube. */
typedef struct {
    int size;              /* of the cube that it is for, or 0 for the whole cube of any size */
    const cube_goal *goal; /* NULL for a pattern */
    int pattern;
    int down; /* it counts only for a goal, but is kept for the next one */
} goal_choice;

static inline bool goal_choice_is_whole(const goal_choice *choice) {
    return choice->size == 0;
}

/* Whether a rotation makes it another goal. Any other is met however the cube is held. */
static inline bool goal_choice_is_as_held(const goal_choice *choice) {
    return choice->goal != NULL && choice->down == DOWN_AS_HELD;
}

/* The goals on offer for a size are numbered from 1. Number 0, the whole cube, is NULL. */
int goal_choice_count(int size);
const cube_goal *goal_choice_at(int size, int number);
/* -1 for a pattern. */
int goal_choice_number(const goal_choice *choice);

/* "Whole cube", "Cross", "Cross on white", "Checkerboard". */
short_text goal_choice_name(const goal_choice *choice, const colour_names *names);

cube_problem goal_choice_problem(const goal_choice *choice);
bool goal_choice_is_met(const goal_choice *choice, const cube_state *cube);

/* Whether the route is known, and ends there. */
bool goal_choice_ends_route(const goal_choice *choice, const cube_state *cube,
                            const cube_route *route);

/* Makes `route` the way to a pattern by way of `retrace` and the solved cube, if that is short. */
void goal_choice_route_by_solving(const goal_choice *choice, const cube_state *cube,
                                  const cube_route *retrace, cube_route *route);

typedef struct {
    /* The fewest that bring the goal to where cubers have it: a cross down, say. */
    cube_move rotations[2];
    size_t rotation_count;
    sticker_set dimmed; /* of the cube as it is now: those that do not matter */
} goal_outlook;

/* For a cube that is to follow `route`, which may be unknown. */
goal_outlook goal_choice_outlook(const goal_choice *choice, const cube_state *cube,
                                 const cube_route *route);

#endif
