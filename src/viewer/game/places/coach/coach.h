/* The coach is two places: the review of a solve, and the field in which one is typed. */
#ifndef VIEWER_GAME_PLACES_COACH_COACH_H
#define VIEWER_GAME_PLACES_COACH_COACH_H

#include "viewer/game/places/coach/sources.h"
#include "viewer/game/places/place.h"
#include "viewer/game/places/text_editor.h"

/* What tells that a session is no longer as it was. */
typedef struct {
    const times_session *session; /* only to compare */
    size_t count;
    uint64_t newest;
    size_t session_count;
} session_mark;

typedef enum { ADVICE_ABSENT, ADVICE_AWAITED, ADVICE_GIVEN } session_advice;

typedef struct {
    shown_solve shown;
    cube_list list; /* the reconstructions that were last brought */

    session_mark followed;
    bool session_has_moves;
    safe_text other_session; /* failing that, the name of one that has; or empty */

    session_advice advice; /* on the solves among which the one on show is */
    session_report report;
    bool is_drilling;  /* it was left for a drill, and goes on from there */
    bool shows_advice; /* instead of the steps, where there is no room for both */

    text_editor editor;
    bool has_scramble;    /* so its solution is being typed */
    cube_state scrambled; /* as that leaves the cube */
} game_coach;

/* The subjects of COMMAND_IN_PLACE. */
typedef enum {
    COACH_NEIGHBOUR, /* value: 1 for the next solve, -1 for the one before */
    COACH_SESSION,   /* back from a reconstruction */
    COACH_OTHER_SESSION,
    COACH_TURN_PAGE,
    COACH_STEP,  /* value: its number */
    COACH_SEEK,  /* value: from 0 to COACH_SEEK_STEPS along the solve */
    COACH_NUDGE, /* value: 1 or -1 */
    COACH_PLAY,
    COACH_PLAY_LINE, /* value: a replay_line, or -1 for the step's better one */
    COACH_SPEED,
    COACH_DRILL,      /* value: the advice's number */
    COACH_DRILL_CASE, /* of the chosen step */
    COACH_COPY,
    COACH_ACCEPT, /* what was typed */
    COACH_PUT_CARET
} coach_action;

static inline const game_coach *coach_of(const game_view *view) {
    return view->states[PLACE_COACH];
}

static inline bool coach_can_drill(const game_coach *coach) {
    return coach->advice == ADVICE_GIVEN && coach->report.advice[0].kind != FOCUS_NONE;
}

/* Has the solves that were just brought weighed, in place of the session's. */
void coach_weigh_brought(game_coach *coach, game_services *services);

#endif
