/* The simulated learner's lessons of the reduction. It holds the cube as the lesson says, and turns
 * outer layers at random until one of the pictures is there. */
#ifndef TESTS_SUPPORT_BIG_LEARNER_H
#define TESTS_SUPPORT_BIG_LEARNER_H

#include "support/learner_report.h"

/* Reads the letters as anybody's are read, and returns the turns. Bad ones move nothing. */
int learner_make_moves(cube_state *cube, const char *letters);

/* `ink` is a solved cube in the colours of the pages. False if it gets stuck. */
bool big_learner_do_lesson(const cube_course *course, int lesson, const held_cube *ink,
                           cube_state *cube, random_source *random, learner_report *report);

#endif
