/* Cubes that are made for the course's tasks. Each is held with `bottom` down. */
#ifndef CORE_TEACH_COURSE_CUBES_H
#define CORE_TEACH_COURSE_CUBES_H

#include "core/base/random.h"
#include "core/teach/course.h"

/* A random cube that has finished the earlier lessons, and is in the task's case. */
cube_state course_cube_for(const cube_course *course, int lesson, int task, int bottom,
                           random_source *random);

/* For a real cube: a few face turns that undo a stage's lesson on course_solved_cube, and keep the
 * earlier ones. For a solve alone they mix it all. */
cube_plan course_scramble_for(const cube_course *course, int lesson, random_source *random);

#endif
