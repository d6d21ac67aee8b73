/* What is known of tables of solves: the names of their columns, and the timers that write them. */
#ifndef RECORDS_IMPORT_FORMATS_TABLE_COLUMNS_H
#define RECORDS_IMPORT_FORMATS_TABLE_COLUMNS_H

#include "records/times/written_time.h"

typedef enum {
    COLUMN_UNKNOWN,
    COLUMN_HARMLESS,  /* it cannot change a result */
    COLUMN_ALGORITHM, /* the table is a sheet of algorithms */
    COLUMN_NUMBER,
    COLUMN_TIME,
    COLUMN_ATTEMPT,  /* one of several times in a row */
    COLUMN_RAW_TIME, /* without the penalty */
    COLUMN_RESULT,   /* the time with its penalty, or only the penalty */
    COLUMN_PENALTY,
    COLUMN_DNF,      /* true or false */
    COLUMN_PLUS_TWO, /* likewise. There may be several */
    COLUMN_DATE,
    COLUMN_CLOCK, /* the date's time of day */
    COLUMN_SCRAMBLE,
    COLUMN_COMMENT,
    COLUMN_PUZZLE,
    COLUMN_SESSION,
    COLUMN_PHASE,     /* its length in seconds. There may be several */
    COLUMN_PHASE_END, /* in milliseconds. Likewise */
    COLUMN_STEPS,     /* "cross=2.00|rest=10.34" */
    COLUMN_MOVES,     /* "R[0] U'[210]" */
    COLUMN_TURNS,     /* how many those are */
    COLUMN_KINDS
} column_kind;

typedef struct {
    column_kind kind;
    time_unit unit;
} table_column;

table_column table_column_named(text_cursor name);

enum { MOST_UNNAMED_COLUMNS = 6 };

typedef struct {
    const char *name;
    const char *sign; /* loose names of columns that only its header has, or NULL */

    /* Of a timer that writes no header: the columns, and what parts them. */
    column_kind columns[MOST_UNNAMED_COLUMNS];
    const char *separators;

    char row_separator;        /* if it is not its header's */
    time_unit unit;            /* of a time whose column does not say */
    bool adds_penalty;         /* a +2 is in the time already */
    bool numbers_penalties;    /* 1 is a +2, 2 a DNF, and 10 no solve at all */
    bool escapes_comments;     /* with \n, \q for a quote, and \\ */
    bool has_harmless_columns; /* too many to list */
    const char *puzzle;        /* if it has only one */
} table_timer;

/* NULL after the last. */
const table_timer *table_timer_at(size_t index);

#endif
