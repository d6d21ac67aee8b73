/* The average whose solves are on show. */
#ifndef VIEWER_GAME_PLACES_TIMER_SHOWN_AVERAGE_H
#define VIEWER_GAME_PLACES_TIMER_SHOWN_AVERAGE_H

#include "viewer/game/places/timer/session.h"
#include "viewer/game/services.h"

typedef struct {
    int cell; /* twice its place among the session's averages, plus 1 for the best */
    average_kind kind;
    times_result result; /* RESULT_NONE if there is no such average, and then the rest is not set */
    size_t first;        /* the index of its first solve */
    bool is_dropped[AVERAGE_MAX_SOLVES];
} shown_average;

/* Call it whenever the session, its statistics or the cell has changed. */
void shown_average_follow(shown_average *average, const timer_session *session);

/* Goes to the next cell or the one before, of those that there are solves for. */
void shown_average_step(shown_average *average, const timer_session *session, int step);

void shown_average_copy(const shown_average *average, const timer_session *session,
                        game_services *services);

#endif
