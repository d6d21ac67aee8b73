/* A simulated learner. It reads a course as a person reads its pages: the stickers that each
 * picture has in view, the rule under it, and its letters. It shares no code with the planner, the
 * tutor or the exercises, and where the rules leave a choice it makes one at random. */
#ifndef TESTS_SUPPORT_LEARNER_H
#define TESTS_SUPPORT_LEARNER_H

#include "support/learner_report.h"

/* `white` is the sticker value to build on. The cube may be held in any way. */
learner_report learner_solve(const cube_course *course, cube_state cube, int white,
                             random_source *random);

#endif
