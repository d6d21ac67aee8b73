/* What an exercise says, for each degree of help and for a wrong move. */
#ifndef VIEWER_GAME_PLACES_LEARN_EXERCISE_WORDS_H
#define VIEWER_GAME_PLACES_LEARN_EXERCISE_WORDS_H

#include "core/teach/exercise.h"

/* What is to be done, which does not give the case away. */
short_text exercise_task_words(const course_exercise *exercise, const colour_names *names);
short_text exercise_piece_words(const course_exercise *exercise, const colour_names *names);

/* What the next move is for. */
short_text exercise_move_words(const course_exercise *exercise, const colour_names *names);

/* Why `move` was refused. */
short_text exercise_mistake_words(const course_exercise *exercise, cube_move move,
                                  const colour_names *names);

#endif
