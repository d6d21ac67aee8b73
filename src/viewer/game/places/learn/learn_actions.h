/* What the buttons of the course do, on its pages and beside its exercises alike. */
#ifndef VIEWER_GAME_PLACES_LEARN_LEARN_ACTIONS_H
#define VIEWER_GAME_PLACES_LEARN_LEARN_ACTIONS_H

#include "core/teach/course.h"
#include "viewer/game/places/place.h"

/* The subjects of COMMAND_IN_PLACE. They hold in an exercise too, which has more of its own. */
typedef enum {
    LEARN_OPEN_LESSON,   /* value: the lesson */
    LEARN_OPEN_BORROWED, /* value: a lesson of the 3x3's course */
    LEARN_OPEN_PAGE,     /* value: a learn_page */
    LEARN_SAVE_SHEET,
    LEARN_REVIEW,     /* the cases that went wrong */
    LEARN_PICK_CASE,  /* value: the case, or TASK_NONE for the goal */
    LEARN_PICK_PIECE, /* value: a kind of piece */
    LEARN_SHOW,
    LEARN_TRY,
    LEARN_TRY_OWN_CUBE, /* as a solve alone */
    LEARN_REAL_CUBE,    /* value: a real_cube_source */
    LEARN_ACTION_COUNT
} learn_action;

typedef enum {
    LEARN_PAGE_LIST, /* of the lessons. Where that is always in view, this is the lesson's page */
    LEARN_PAGE_LESSON,
    LEARN_PAGE_REAL_CUBE, /* how to bring one in */
    LEARN_PAGE_OWN_CUBE
} learn_page;

typedef enum { REAL_SCANNED, REAL_FOLLOWED, REAL_TO_MIX, REAL_MIXED } real_cube_source;

void learn_save_sheet(place_context *context, const cube_course *course);

#endif
