/* Learn: the pages of the course, and the tutor on a cube of the person's own. Reading a page and
 * doing its exercises never touch that cube. */
#ifndef VIEWER_GAME_PLACES_LEARN_LEARN_H
#define VIEWER_GAME_PLACES_LEARN_LEARN_H

#include "viewer/game/places/learn/learn_actions.h"
#include "viewer/game/places/learn/task_progress.h"

typedef struct {
    learn_page page;
    bool has_lesson[COURSE_MAX_SIZE + 1]; /* or else it is the first that is not learnt */
    int lesson[COURSE_MAX_SIZE + 1];
    enum { PICKED_GOAL, PICKED_CASE, PICKED_PIECE } picked; /* the picture that the cube shows */
    int picked_number;

    uint64_t seen_revision; /* of the own cube's history */
    bool keeps_page;        /* at its next change */
    cube_state mixed;       /* what the scramble that is being followed makes */
} game_learn;

const game_learn *learn_of(const game_view *view);
const cube_course *learn_course(const game_view *view);
int learn_lesson(const game_view *view);

/* A solved cube of the course's size with white down, in the colours of the settings. */
held_cube learn_colours(const game_view *view);

/* Whether the tab's own cube waits to be solved, and whether that is a real one. */
bool learn_has_own_cube(const game_view *view);
bool learn_has_real_cube(const game_view *view);

/* Goes to that lesson's page, from any place. */
void learn_open_lesson(place_context *context, int size, int lesson);

#endif
