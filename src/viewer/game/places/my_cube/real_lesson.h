/* Learn, with a real cube in the hands. The tutor is stepped through as Follow is, and nothing else
 * changes the cube. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_REAL_LESSON_H
#define VIEWER_GAME_PLACES_MY_CUBE_REAL_LESSON_H

#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    REAL_LESSON_NEXT,
    REAL_LESSON_BACK,
    REAL_LESSON_DIFFERENT,
    REAL_LESSON_SCAN,
    REAL_LESSON_COURSE,  /* goes to the page of the lesson that the cube is at */
    REAL_LESSON_PUT_DOWN /* and go on with the one on the screen */
} real_lesson_action;

/* The last turns and the one on show, with no rotations: they are named for the cube as it is held
 * now. `made` is how many of them are. */
cube_plan real_lesson_recent_turns(const game_view *view, int *made);

/* The real cube has turned out to be this one. The tutor keeps whatever is done on it. */
void real_lesson_go_on_from(place_context *context, const cube_state *cube, const char *news);

#endif
