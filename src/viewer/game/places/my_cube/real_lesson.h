/* Learn, with a real cube in the hands. The tutor is stepped through as Follow is, and nothing else
 * changes the cube. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_REAL_LESSON_H
#define VIEWER_GAME_PLACES_MY_CUBE_REAL_LESSON_H

#include "viewer/game/places/learn/exercise_marks.h"
#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    REAL_LESSON_NEXT,
    REAL_LESSON_BACK,
    REAL_LESSON_TRY, /* the steps before being told them, or stop doing so */
    REAL_LESSON_HELP,
    REAL_LESSON_DIFFERENT,
    REAL_LESSON_SCAN,
    REAL_LESSON_COURSE,  /* goes to the page of the lesson that the cube is at */
    REAL_LESSON_PUT_DOWN /* and go on with the one on the screen */
} real_lesson_action;

typedef struct {
    bool is_trying;
    help_degree help; /* for the step in hand */
    bool was_helped;  /* in this stage, or told a move */
    int went_on_at;   /* the move of the lesson at which the person last left a stage's end */
} game_real_lesson;

const game_real_lesson *real_lesson_of(const game_view *view);

/* The stage that has just been finished, while it waits there. Otherwise STAGE_NONE. */
int real_lesson_finished_stage(const game_view *view);

/* Whether the move on show is part of the set-up for a step that the person will then try. */
bool real_lesson_prepares_try(const game_view *view);

/* Whether the moves are held back while the person tries the step. Next then means "I did it". */
bool real_lesson_is_trying(const game_view *view);

/* The last turns and the one on show, with no rotations: they are named for the cube as it is held
 * now. `made` is how many of them are. */
cube_plan real_lesson_recent_turns(const game_view *view, int *made);

/* The real cube has turned out to be this one. The tutor keeps whatever is done on it. */
void real_lesson_go_on_from(place_context *context, const cube_state *cube, const char *news);

#endif
