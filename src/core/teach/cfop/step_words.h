/* The fields in CFOP's words that depend on the case, and on the angle that its algorithm needs:
 *
 *   {case}   "OLL 27, Sune: ..."         {angle}   a sentence on how to turn the top
 *   {turns}  "6 turns"                   {how}     what a pair's moves do
 *   {finish} a remark on the last turn, if that is of the top */
#ifndef CORE_TEACH_CFOP_STEP_WORDS_H
#define CORE_TEACH_CFOP_STEP_WORDS_H

#include "core/cube/colours.h"
#include "core/teach/lesson.h"

/* Adds the field's words, or nothing for any other field. `field` has its braces. */
void step_words_add_field(short_text *sentence, text_cursor field, const cube_lesson *lesson,
                          const lesson_step *step, const colour_names *names);

#endif
