/* Learn, with a real cube in the hands. The tutor is stepped through as Follow is, and nothing else
 * changes the cube. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_REAL_LESSON_H
#define VIEWER_GAME_PLACES_MY_CUBE_REAL_LESSON_H

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    REAL_LESSON_NEXT,
    REAL_LESSON_BACK,
    REAL_LESSON_SCAN,    /* the tutor goes on from any cube, so that is all that a slip needs */
    REAL_LESSON_PUT_DOWN /* and go on with the one on the screen */
} real_lesson_action;

#endif
