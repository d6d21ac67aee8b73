/* A solve from any of csTimer's exports, and the parts that its two text forms share. */
#ifndef RECORDS_IMPORT_CSTIMER_EXPORTED_SOLVE_H
#define RECORDS_IMPORT_CSTIMER_EXPORTED_SOLVE_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"
#include "records/times/book.h"

/* A reader fills the same one again and again. All zeros is an empty one. */
typedef struct {
    rubik_status status; /* of this solve; if it is not RUBIK_OK, only `error` and `line` are set */
    rubik_error error;
    uint32_t line; /* 0 in JSON */

    uint32_t ms;
    solve_penalty penalty;
    int64_t date;
    bool date_unread; /* there is one, in a form that is unknown or ambiguous */
    text_buffer scramble, comment;

    /* Only JSON has sessions. */
    uint32_t session_number;
    text_buffer session, puzzle;
} exported_solve;

/* Forgets the last solve, but not its session. */
void exported_start(exported_solve *solve, uint32_t line);
void exported_free(exported_solve *solve);

/* Marks the solve as damaged. */
void exported_refuse(exported_solve *solve, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes "12.34", "1:02.50", "14.20+" or "DNF(13.10)", and the phases of "12.34=2.00+10.34". */
bool exported_take_time(text_cursor *cursor, exported_solve *solve);

/* "2024-08-16 17:02:53", in local time as csTimer writes it. */
void exported_read_date(text_cursor text, exported_solve *solve);

/* The size of the cube that a csTimer scramble type is for, or 0 for another puzzle. */
int puzzle_size(const char *type);

#endif
