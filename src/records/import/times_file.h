/* All the solves of a file of times, in sessions and in order. */
#ifndef RECORDS_IMPORT_TIMES_FILE_H
#define RECORDS_IMPORT_TIMES_FILE_H

#include "core/base/text_buffer.h"
#include "records/times/database.h"

typedef struct {
    solve_record record; /* with no id */
    int64_t month_first; /* these three are its written_date's */
    int32_t zone;
    uint32_t session; /* its index */
    uint32_t line, number;
    uint32_t row_order; /* among those of one date, if the file has the newest first; or 0 */
    uint8_t traits;
    uint8_t doubts; /* each a time_doubt */
    uint8_t look;   /* a scramble_look */
} file_solve;

typedef struct {
    const char *name; /* unique in the file, once that has been read */
    const char *puzzle;
    bool names_puzzle; /* the file says which it is */
    bool
        is_one_puzzle; /* and says it of each solve, or the solves were parted by their scrambles */
    size_t first, count; /* its solves */
} file_session;

/* All zeros is an empty one. */
typedef struct {
    file_solve *solves;
    size_t count, capacity;
    file_session *sessions;
    size_t session_count, session_capacity;
    text_pool texts;

    bool names_sessions; /* otherwise they are called after the file */
    bool is_directed;    /* the user has said which session its solves are for */
    size_t left_out;     /* rows that were damaged */
    text_buffer notes;   /* a line for each thing that the user should know */
} times_file;

void times_file_free(times_file *file);

/* Adds a session that has no solves yet, and copies its texts. False if there is no memory. */
bool times_file_add_session(times_file *file, file_session session);

/* With --session: keeps only the session of this name. A file that has one session, or names none,
 * is kept whole, for that name. */
rubik_status times_file_direct(times_file *file, const char *name, rubik_error *error);

#endif
