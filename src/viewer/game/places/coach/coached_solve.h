/* One solve with its review, as a plain value, wherever it came from. */
#ifndef VIEWER_GAME_PLACES_COACH_COACHED_SOLVE_H
#define VIEWER_GAME_PLACES_COACH_COACHED_SOLVE_H

#include "core/teach/review/review.h"
#include "records/times/database.h"

typedef struct {
    cube_state start;
    cube_move moves[REVIEW_MAX_MOVES];
    int32_t times_ms[REVIEW_MAX_MOVES];
    int count;
    solve_review review;
} coached_solve;

/* These review it, but for the shortest lines. A solve with no rotation, as a smart cube records
 * it, is turned to have its cross at the bottom. `times_ms` may be NULL. */
rubik_status coached_from_moves(const cube_state *start, const cube_move *moves,
                                const uint32_t *times_ms, size_t count, coached_solve *solve,
                                rubik_error *error);
rubik_status coached_from_record(const solve_record *record, const char *puzzle,
                                 coached_solve *solve, rubik_error *error);

/* It points into the solve. */
review_input coached_input(const coached_solve *solve);

/* The cube after so many moves. */
cube_state coached_cube_at(const coached_solve *solve, int made);

#endif
