/* What to point out during a step. */
#ifndef SOLVER_BEGINNER_MARKS_H
#define SOLVER_BEGINNER_MARKS_H

#include "solver/beginner/choice.h"

/* Both give the marks on the cube as it is before the step's first move. */
lesson_marks marks_of_choice(const ready_stage *stage, const step_choice *choice);
/* For the step that brings the bottom colour down by `rotation`, to give `held`. */
lesson_marks marks_of_hold(const ready_stage *stage, const held_cube *held, cube_move rotation);

#endif
