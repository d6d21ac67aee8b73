/* One go at a cube: its inspection and its clock. Every time that goes in is an event's own. */
#ifndef VIEWER_GAME_PLACES_TIMER_ATTEMPT_H
#define VIEWER_GAME_PLACES_TIMER_ATTEMPT_H

#include "records/times/database.h"
#include "viewer/game/input.h"

/* By the WCA's rules a start at the limit itself is late already. */
enum { INSPECTION_MS = 15000, INSPECTION_DNF_MS = 17000 };

typedef enum { ATTEMPT_NONE, ATTEMPT_READY, ATTEMPT_RUNNING, ATTEMPT_ENDED } attempt_phase;

/* All zeros is no attempt. */
typedef struct {
    attempt_phase phase;
    bool inspected; /* the start has a time limit */
    game_time ready_at, started_at, ended_at;
    const char *helped_by; /* static text, such as "a hint"; NULL while it counts */
} timed_attempt;

timed_attempt attempt_ready(game_time time, bool inspected);
void attempt_start(timed_attempt *attempt, game_time time);
void attempt_end(timed_attempt *attempt, game_time time);

bool attempt_is_under_way(const timed_attempt *attempt);
bool attempt_is_inspecting(const timed_attempt *attempt);

/* What the clock shows. */
uint32_t attempt_ms(const timed_attempt *attempt, game_time now);
/* For a late start, or before the start for making it now. */
solve_penalty attempt_penalty(const timed_attempt *attempt, game_time now);
/* Of the inspection, rounded up. */
int attempt_seconds_left(const timed_attempt *attempt, game_time now);

/* When the clock's face next changes. It shows tenths while it runs. */
game_time attempt_next_change(const timed_attempt *attempt, game_time now);

#endif
