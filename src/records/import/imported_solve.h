/* A solve from a timer's export, and the readers of times and dates that the formats share. */
#ifndef RECORDS_IMPORT_IMPORTED_SOLVE_H
#define RECORDS_IMPORT_IMPORTED_SOLVE_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"
#include "records/times/database.h"

/* One is reused for all the solves of a file. All zeros is an empty one. */
typedef struct {
    rubik_status status; /* of this solve; if it is not RUBIK_OK, only `error` and `line` are set */
    rubik_error error;
    uint32_t line; /* 0 in a format that is not read by lines */

    uint32_t ms;
    solve_penalty penalty;
    int64_t date;
    bool date_unread; /* there is one, in a form that is unknown or ambiguous */
    text_buffer scramble, comment;

    /* Set only by a format that has sessions. */
    bool has_session;
    uint32_t session_number;
    text_buffer session; /* its name */
    text_buffer puzzle;  /* as a scramble type of csTimer's */
    int size;            /* of that puzzle if it is a 2x2 or a 3x3, and otherwise 0 */
} imported_solve;

/* Forgets the last solve, but not its session. */
void imported_solve_start(imported_solve *solve, uint32_t line);
void imported_solve_free(imported_solve *solve);

/* Marks the solve as damaged, with a message as for printf. */
#define IMPORTED_SOLVE_REFUSE(solve, ...)                                                          \
    ((solve)->status =                                                                             \
         error_set_at(&(solve)->error, RUBIK_BAD_INPUT, (solve)->line, 0, __VA_ARGS__))

/* Takes "12.34", "1:02.50", "14.20+" or "DNF(13.10)", and the phases of "12.34=2.00+10.34". */
bool imported_solve_take_time(text_cursor *cursor, imported_solve *solve);

/* Reads a date such as "2024-08-16 17:02:53", in local time as csTimer writes it. */
void imported_solve_read_date(text_cursor text, imported_solve *solve);

#endif
