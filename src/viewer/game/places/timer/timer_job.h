/* What the timer's jobs are asked and what they answer, as plain values.
 *
 * The text of a JOB_IMPORT_TIMES is the file. That of a JOB_EXPORT_TIMES is the key of its one
 * session, if it has one, and then the lines that have not reached the log. */
#ifndef VIEWER_GAME_PLACES_TIMER_TIMER_JOB_H
#define VIEWER_GAME_PLACES_TIMER_TIMER_JOB_H

#include "core/base/safe_text.h"
#include "core/cube/move.h"
#include "core/cube/state.h"
#include "records/times/averages.h"

typedef struct {
    average_list averages; /* JOB_STATISTICS */
    cube_state scrambled;  /* JOB_CROSSES */
    safe_text file_name;   /* JOB_IMPORT_TIMES; empty for a paste */
    bool has_session;      /* JOB_EXPORT_TIMES: the key has a NUL after it */
} timer_request;

enum { CROSS_MAX_MOVES = 10 }; /* two rotations, and the eight turns that any cross needs at most */

typedef struct {
    cube_move moves[CROSS_MAX_MOVES]; /* the first may be rotations, which bring the colour down */
    int count, length;
} best_cross;

typedef struct {
    best_cross crosses[FACE_COUNT]; /* by sticker value */
    uint64_t first_imported;        /* a solve's id, or 0 */
    /* JOB_READ_CUBES: the result's text is a timer's export, of this file or, with no name, pasted
     */
    bool has_export;
    safe_text export_name;
} timer_result;

#endif
