/* A lesson's steps in plain words. */
#ifndef CORE_TEACH_LESSON_WORDS_H
#define CORE_TEACH_LESSON_WORDS_H

#include "core/cube/colours.h"
#include "core/teach/lesson.h"

/* A few short sentences in ASCII, on one line. */
typedef struct {
    char text[400];
} lesson_sentence;

/* What to look for, how to hold the cube, and why the step's moves do it. */
lesson_sentence text_step(const cube_lesson *lesson, const lesson_step *step,
                          const colour_names *names);

/* Only the piece and the goal, for somebody who wants to find the moves. */
lesson_sentence text_step_goal(const cube_lesson *lesson, const lesson_step *step,
                               const colour_names *names);

#endif
