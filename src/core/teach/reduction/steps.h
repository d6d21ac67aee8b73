/* Finding the pictures of a stage of the reduction on a cube, which may be held in any way. Outer
 * turns part no centre and no edge, so a set-up may use them freely. */
#ifndef CORE_TEACH_REDUCTION_STEPS_H
#define CORE_TEACH_REDUCTION_STEPS_H

#include "core/teach/course_case.h"
#include "core/teach/held_cube.h"

enum { SET_UP_MOST_MOVES = 5 }; /* two rotations and three turns */

typedef struct {
    cube_move moves[SET_UP_MOST_MOVES];
    int count;
    sticker_set piece, gap; /* after the moves: what to look at, and the place that it fills */
} reduction_set_up;

typedef struct {
    const course_case *found;
    reduction_set_up set_up;
    held_cube start; /* after the set-up */
} reduction_step;

/* The step to advise, for an anchored cube that is at this stage. Making part of its set-up can
 * only bring a better step into view, so following the advice always gets to the moves. */
bool reduction_choose(const teach_stage *stage, const held_cube *held, reduction_step *step);

/* Whether a learner may use this picture: just as the cube is held, or else after some set-up. */
bool reduction_allows(const teach_stage *stage, const course_case *tried, const held_cube *held,
                      bool as_held, reduction_step *step);

#endif
