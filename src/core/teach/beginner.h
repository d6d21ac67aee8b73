/* The layer-by-layer method, as people learn it. It needs no tables and no memory. */
#ifndef CORE_TEACH_BEGINNER_H
#define CORE_TEACH_BEGINNER_H

#include "core/base/random.h"
#include "core/teach/lesson.h"

/* Makes the lesson for a cube; false if the cube is not legal. `white` and `bottom` are sticker
 * values. With LESSON_ANY_BOTTOM it builds on the colour that has the most stages finished, or on
 * white if none has any. To plan again during a lesson, pass that lesson's `bottom`: between steps
 * and after a step's set-up, the new lesson is the rest of the old one. */
bool beginner_lesson(const cube_state *cube, int white, int bottom, cube_lesson *lesson);

/* A random cube that has finished exactly the stages before `stage`, which the size must have,
 * held with `white` at the bottom. Teach it with `white` as the bottom. */
cube_state beginner_practice(int size, lesson_stage stage, int white, random_source *random);

#endif
