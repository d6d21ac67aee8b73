/* A lesson's steps in plain words. A method's words may hold these fields:
 *
 *   {piece}      "white-green edge"       {0} {1}     the piece's colours, in the pattern's order
 *   {bottom}     the bottom colour        {top}       the top colour
 *   {side}       right; mirrored, left    {far}       the other side
 *   {algorithm}  its name                 {stage}     the stage's name
 *   {between}    ", between red and green," for a corner's home, on a cube with centres
 *   {order}      a sentence on the order of the colours, while a 4x4's centres are built
 *
 * cfop/step_words.h has some more. */
#ifndef CORE_TEACH_LESSON_WORDS_H
#define CORE_TEACH_LESSON_WORDS_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/teach/lesson.h"

/* "With white at the bottom, the sides go red, green, orange, blue from left to right." */
short_text lesson_colour_order(int bottom, const uint8_t sides[4], const colour_names *names);

/* What to look for, how to hold the cube, and why the step's moves do it. */
short_text lesson_step_sentence(const cube_lesson *lesson, const lesson_step *step,
                                const colour_names *names);

/* The part of that which is about the move that comes after `made` of the lesson's: the hold, the
 * turn of the top, or what that move of the case's own is for. */
short_text lesson_move_sentence(const cube_lesson *lesson, const lesson_step *step, int made,
                                const colour_names *names);

/* Only the piece and the goal, for somebody who wants to find the moves. */
short_text lesson_step_goal(const cube_lesson *lesson, const lesson_step *step,
                            const colour_names *names);

#endif
