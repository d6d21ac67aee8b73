/* The moves of a solve with the time of each, whether it was made on screen or on a smart cube.
 * Both are stored as csTimer has them: [["x@0 R@0 U'@210","333",2]]. */
#ifndef VIEWER_GAME_PLACES_TIMER_TIMED_MOVES_H
#define VIEWER_GAME_PLACES_TIMER_TIMED_MOVES_H

#include "core/base/text_buffer.h"
#include "core/cube/move.h"
#include "records/times/database.h"

/* All zeros is an empty one. */
typedef struct {
    int size;
    move_list scramble;
    move_list moves; /* as they were made, rotations among them */
    uint32_t *ms; /* when each was made, from the clock's start; NULL if the solve has no times */
    size_t ms_capacity;
} timed_moves;

/* Whether the solve has moves. It takes no time, and does not check them. */
bool timed_moves_are_in(const solve_record *solve);

/* Replaces what `timed` held, and leaves it without moves on a failure. `puzzle` is that of the
 * solve's session. The times never fall. RUBIK_BAD_INPUT says why there are none to give. */
rubik_status timed_moves_read(const solve_record *solve, const char *puzzle, timed_moves *timed,
                              rubik_error *error);

/* False, with nothing changed, if there is no memory. */
bool timed_moves_add(timed_moves *timed, cube_move move, uint32_t ms);

/* Adds what a solve_record has as its `recording`. */
void timed_moves_write(const timed_moves *timed, text_buffer *recording);

void timed_moves_free(timed_moves *timed);

#endif
