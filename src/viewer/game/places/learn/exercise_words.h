/* What an exercise says, for each degree of help and for a wrong move. */
#ifndef VIEWER_GAME_PLACES_LEARN_EXERCISE_WORDS_H
#define VIEWER_GAME_PLACES_LEARN_EXERCISE_WORDS_H

#include "viewer/game/places/learn/exercise_marks.h"

/* What is to be done, which does not give the case away. */
short_text exercise_task_words(const course_exercise *exercise, const colour_names *names);
short_text exercise_piece_words(const course_exercise *exercise, const colour_names *names);

/* What the outlines on `look` mean, and where those are that cannot be seen. */
short_text exercise_marks_words(const course_exercise *exercise, const cube_look *look);

/* What the next move is for. */
short_text exercise_move_words(const course_exercise *exercise, const colour_names *names);

/* Why `move` was refused. */
short_text exercise_mistake_words(const course_exercise *exercise, cube_move move,
                                  const colour_names *names);

#endif
