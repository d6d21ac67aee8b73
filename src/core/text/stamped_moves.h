/* Moves with the time of each in milliseconds, as smart cubes record them: "R@0 U'@210" in
 * csTimer's form, or "R[0] U'[210]" in Cubeast's. */
#ifndef CORE_TEXT_STAMPED_MOVES_H
#define CORE_TEXT_STAMPED_MOVES_H

#include "core/base/cursor.h"
#include "core/cube/move.h"

/* All zeros is an empty one. */
typedef struct {
    move_list moves;
    int32_t *ms; /* for each; they never fall */
    size_t ms_capacity;
} stamped_moves;

/* Whether the first word is a move with a stamp. */
bool stamped_moves_start(text_cursor text);

/* Appends them. A move without a stamp gets that of the one before it. */
rubik_status stamped_moves_read(text_cursor text, int size, stamped_moves *stamped,
                                rubik_error *error);

void stamped_moves_free(stamped_moves *stamped);

#endif
