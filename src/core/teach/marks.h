/* What to point out during a step. */
#ifndef CORE_TEACH_MARKS_H
#define CORE_TEACH_MARKS_H

#include "core/teach/choice.h"

/* Both give the marks on the cube as it is before the step's first move. */
lesson_marks marks_of_choice(const ready_stage *stage, const step_choice *choice);
/* For the step that brings the bottom colour down by `rotation`, to give `held`. */
lesson_marks marks_of_hold(const ready_stage *stage, const held_cube *held, cube_move rotation);

#endif
