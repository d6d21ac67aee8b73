/* What the coach's jobs are asked and what they answer, as plain values. */
#ifndef VIEWER_GAME_PLACES_COACH_COACH_JOB_H
#define VIEWER_GAME_PLACES_COACH_COACH_JOB_H

#include "core/teach/review/focus.h"

/* The text of JOB_COACH is a coached_solve. That of JOB_COACH_SESSION has each solve's scramble,
 * moves and recording, oldest first, with a NUL after each; or else packed solves. */
typedef struct {
    int solve_count; /* in the text: at most FOCUS_RECENT_SOLVES */
    bool is_packed;  /* by coached_pack() */
} coach_request;

typedef struct {
    solve_review review;   /* of JOB_COACH, with the shortest lines */
    session_report report; /* of JOB_COACH_SESSION */
} coach_result;

#endif
