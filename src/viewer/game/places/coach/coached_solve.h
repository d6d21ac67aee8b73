/* One solve with its review, as a plain value, wherever it came from. */
#ifndef VIEWER_GAME_PLACES_COACH_COACHED_SOLVE_H
#define VIEWER_GAME_PLACES_COACH_COACHED_SOLVE_H

#include "core/base/text_buffer.h"
#include "core/teach/review/better_lines.h"
#include "core/teach/review/review.h"
#include "records/times/database.h"

typedef enum { LINE_OWN, LINE_SHORTEST, LINE_TAUGHT, LINE_COUNT } replay_line;

typedef struct {
    cube_state start;
    cube_move moves[REVIEW_MAX_MOVES];
    int32_t times_ms[REVIEW_MAX_MOVES];
    int count;
    solve_review review;
    review_line shortest[REVIEW_MAX_STEPS], taught[REVIEW_MAX_STEPS];
} coached_solve;

/* These review it, but for the shortest lines. A solve with no rotation, as a smart cube records
 * it, is turned to have its cross at the bottom. `times_ms` may be NULL. */
rubik_status coached_from_moves(const cube_state *start, const cube_move *moves,
                                const uint32_t *times_ms, size_t count, coached_solve *solve,
                                rubik_error *error);
rubik_status coached_from_record(const solve_record *record, const char *puzzle,
                                 coached_solve *solve, rubik_error *error);

/* Works out each step's other lines from the review as it is now. */
void coached_find_lines(coached_solve *solve, const struct own_algorithms *own);

/* Any line but LINE_OWN. */
const review_line *coached_line(const coached_solve *solve, int step, replay_line line);

/* The one that a step is compared with first: the shortest, or else the algorithm. */
replay_line coached_better_line(const coached_solve *solve, int step);

/* Adds a solve of at most REVIEW_MAX_MOVES to a job's text. The job takes each out again, and
 * reviews it. */
void coached_pack(const review_input *input, text_buffer *text);
rubik_status coached_unpack(const char **next, coached_solve *solve, rubik_error *error);

/* It points into the solve. */
review_input coached_input(const coached_solve *solve);

/* The cube after so many moves. */
cube_state coached_cube_at(const coached_solve *solve, int made);

#endif
