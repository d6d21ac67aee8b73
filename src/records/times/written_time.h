/* A result as timers and people write it: "12.34", "1:02.50", "14.20+", "DNF(13.10)", "9.14 +2". */
#ifndef RECORDS_TIMES_WRITTEN_TIME_H
#define RECORDS_TIMES_WRITTEN_TIME_H

#include "core/base/cursor.h"
#include "records/times/database.h"

/* What the file says that a number without a colon counts. */
typedef enum { UNIT_UNSAID, UNIT_SECONDS, UNIT_MILLISECONDS } time_unit;

/* What only the rest of the file can settle, or the user should be told. */
typedef enum {
    TIME_HAS_NO_UNIT = 1 << 0,    /* "12340": `ms` is that number, whatever it counts */
    TIME_MAY_BE_CLOCK = 1 << 1,   /* "10:15:00" */
    TIME_MAY_BE_TWO = 1 << 2,     /* "12,34", where commas also part times */
    TIME_GAINS_PENALTY = 1 << 3,  /* a +2 stands beside it, and was taken not to be in it */
    TIME_LOST_ITS_PHASES = 1 << 4 /* they could not be read */
} time_doubt;

typedef struct {
    uint32_t ms; /* without the penalty; 0 for a DNF that has no time */
    solve_penalty penalty;
    uint8_t doubts; /* each a time_doubt */
} written_time;

/* Takes a result, which a comma may follow only if no digit is next. */
bool written_time_take(text_cursor *cursor, time_unit unit, written_time *time);

/* Reads a text that is one result, perhaps in the brackets of a time that an average drops. */
bool written_time_read(text_cursor text, time_unit unit, written_time *time);

/* Takes a "DNF" or "+2" that stands beside the time, perhaps in brackets. */
bool written_time_take_penalty(text_cursor *cursor, written_time *time);

/* Gives the time a penalty that was written apart from it. */
void written_time_add_penalty(written_time *time, solve_penalty penalty);

/* Reads a field that says only which penalty a solve has, such as "", "OK", "+2" or "DNF". */
bool written_time_read_penalty(text_cursor text, solve_penalty *penalty);

/* Takes the length of a phase, or another number of seconds. */
bool written_time_take_seconds(text_cursor *cursor, uint32_t *ms);

#endif
