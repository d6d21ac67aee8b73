#include "viewer/game/places/timer/attempt.h"

timed_attempt attempt_ready(game_time time, bool inspected) {
    return (timed_attempt){.phase = ATTEMPT_READY, .inspected = inspected, .ready_at = time};
}

void attempt_start(timed_attempt *attempt, game_time time) {
    attempt->phase = ATTEMPT_RUNNING;
    attempt->started_at = time;
}

void attempt_end(timed_attempt *attempt, game_time time) {
    attempt->phase = ATTEMPT_ENDED;
    attempt->ended_at = time;
}

bool attempt_is_under_way(const timed_attempt *attempt) {
    return attempt->phase == ATTEMPT_READY || attempt->phase == ATTEMPT_RUNNING;
}

bool attempt_is_inspecting(const timed_attempt *attempt) {
    return attempt->phase == ATTEMPT_READY && attempt->inspected;
}

uint32_t attempt_ms(const timed_attempt *attempt, game_time now) {
    if (attempt->phase < ATTEMPT_RUNNING) {
        return 0;
    }
    const game_time end = attempt->phase == ATTEMPT_ENDED ? attempt->ended_at : now;
    return (uint32_t)fmin(fmax(round(end - attempt->started_at), 0), SOLVE_MAX_MS);
}

solve_penalty attempt_penalty(const timed_attempt *attempt, game_time now) {
    const game_time start = attempt->phase == ATTEMPT_READY ? now : attempt->started_at;
    const game_time taken = attempt->inspected ? round(start - attempt->ready_at) : 0;
    return taken >= INSPECTION_DNF_MS ? PENALTY_DNF
           : taken >= INSPECTION_MS   ? PENALTY_PLUS_TWO
                                      : PENALTY_NONE;
}

int attempt_seconds_left(const timed_attempt *attempt, game_time now) {
    const game_time left = INSPECTION_MS - (now - attempt->ready_at);
    return (int)ceil(fmin(fmax(left, 0), INSPECTION_MS) / 1000);
}

/* A millisecond late, so that a limit which falls on the beat has been passed by then. */
static game_time next_beat(game_time since, game_time now, game_time period) {
    return since + 1 + period * (floor((now - since - 1) / period) + 1);
}

game_time attempt_next_change(const timed_attempt *attempt, game_time now) {
    if (attempt->phase == ATTEMPT_RUNNING) {
        return next_beat(attempt->started_at, now, 100);
    }
    const bool counts_down =
        attempt_is_inspecting(attempt) && attempt_penalty(attempt, now) != PENALTY_DNF;
    return counts_down ? next_beat(attempt->ready_at, now, 1000) : TIME_NEVER;
}
