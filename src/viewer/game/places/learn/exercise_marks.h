/* How an exercise's cube is drawn: what is grey, what is pointed out, and from where it is seen. */
#ifndef VIEWER_GAME_PLACES_LEARN_EXERCISE_MARKS_H
#define VIEWER_GAME_PLACES_LEARN_EXERCISE_MARKS_H

#include "core/teach/exercise.h"

/* Each degree says what the ones before it do, and more. */
typedef enum { HELP_NONE, HELP_PIECE, HELP_CASE, HELP_MOVE } help_degree;

typedef struct {
    help_degree help;
    bool is_shown;   /* the moves are made for the person */
    bool is_at_rest; /* no layer is turning */
    bool is_flipped; /* the person has asked to see the other side */
} exercise_marking;

/* `look` comes with its cube, which may be a move or two behind the exercise. */
void exercise_mark(const course_exercise *exercise, exercise_marking marking, cube_look *look);

#endif
