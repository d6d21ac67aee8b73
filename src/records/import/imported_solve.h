/* A solve as a file of times gives it. */
#ifndef RECORDS_IMPORT_IMPORTED_SOLVE_H
#define RECORDS_IMPORT_IMPORTED_SOLVE_H

#include "core/base/text_buffer.h"
#include "records/import/written_date.h"
#include "records/times/written_time.h"

/* One is reused for all the solves of a file. All zeros is an empty one. */
typedef struct {
    rubik_status status; /* of this solve; if it is not RUBIK_OK, only `error` and `line` are set */
    rubik_error error;
    uint32_t line;   /* 0 in a format that is not read by lines */
    uint32_t number; /* that the file gives it, or 0 */

    written_time time;
    written_date date;
    uint32_t move_count;
    text_buffer scramble, comment, moves, phases, recording; /* as in a solve_record */
    uint32_t phase_start;                                    /* of the next one that is added */

    const char *timer;       /* static text: the name of the program that wrote the file */
    uint32_t session_number; /* in a format that numbers them, since names may repeat */
    text_buffer session;     /* its name, if the file gives one */

    bool has_session;   /* the file says which puzzle it is of, in the next three */
    text_buffer puzzle; /* as a scramble type of csTimer's */
    int size;           /* of that puzzle if its scrambles are read as a cube's, and otherwise 0 */
    bool may_be_mixed;  /* that is only what its session was last set to */
} imported_solve;

/* Forgets the last solve, but not its session. */
void imported_solve_start(imported_solve *solve, uint32_t line);
void imported_solve_free(imported_solve *solve);

/* Whether memory ran out for one of its texts. */
bool imported_solve_has_failed(const imported_solve *solve);

/* Marks the solve as damaged, with a message as for printf. */
#define IMPORTED_SOLVE_REFUSE(solve, ...)                                                          \
    ((solve)->status =                                                                             \
         error_set_at(&(solve)->error, RUBIK_BAD_INPUT, (solve)->line, 0, __VA_ARGS__))

/* The same, with the message: "text" is not `wanted`. */
void imported_solve_refuse_text(imported_solve *solve, text_cursor text, const char *wanted);

/* Sets the puzzle by a timer's name for it, such as "3x3x3" or "pyra". An empty name sets none. */
void imported_solve_set_puzzle(imported_solve *solve, text_cursor name);

/* Phases are added in order, each by when it started, in milliseconds; the first is not added. */
void imported_solve_add_phase_start(imported_solve *solve, uint32_t start);

/* Or they are all added by their lengths in seconds, such as "2.00". */
void imported_solve_add_phase(imported_solve *solve, text_cursor length);

/* Takes a result with its phases, as in "12.34=2.00+10.34". */
bool imported_solve_take_time(imported_solve *solve, text_cursor *cursor, time_unit unit);

/* Whether a line that stands before a file's first good solve is more likely a damaged one than a
 * heading. */
bool imported_solve_is_likely(text_cursor line);

#endif
