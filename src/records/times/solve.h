/* A timed solve, and a session of them. */
#ifndef RECORDS_TIMES_SOLVE_H
#define RECORDS_TIMES_SOLVE_H

#include "records/times/text_pool.h"

#include <stddef.h>
#include <stdint.h>

typedef enum { PENALTY_NONE, PENALTY_PLUS_TWO, PENALTY_DNF } solve_penalty;

enum { PLUS_TWO_MS = 2000, SOLVE_MAX_MS = 2000000000 };

/* Texts are UTF-8 and may hold anything: show them through core/base/safe_text.h. In a change they
 * may be NULL; in a database they never are, and they last as long as it does. */
typedef struct {
    uint64_t id;  /* unique in a database, and never 0 */
    int64_t date; /* seconds since 1970, or 0 if unknown */
    uint32_t ms;  /* without the penalty; at most SOLVE_MAX_MS */
    solve_penalty penalty;
    uint32_t move_count; /* of a solve on screen, in face turns; otherwise 0 */
    uint32_t order;      /* set by the database: counts the solves that were added before it */
    const char *scramble;
    const char *comment;
    const char *moves;     /* that were made after the scramble, in a solve on screen */
    const char *phases;    /* when each but the last ended, in milliseconds: "2000 7450" */
    const char *recording; /* the moves with their times: csTimer's items from the fifth, as JSON */

    /* Set by the database too. */
    uint32_t rank;               /* in its session: rises with each solve that is added or moved */
    solve_penalty given_penalty; /* as it was timed or last imported, whatever was set since */
    uint32_t given_ms;           /* the same for its time, if `has_own_time` */
    bool has_own_time;           /* it was corrected here, and so no import changes it */
    bool has_own_comment;        /* it was written here, and so no import replaces it */
    int64_t sort_date;           /* its date; without one, the latest in its session before it */
} solve_record;

/* For qsort: by sort_date, and then by rank. */
int times_solve_compare(const void *one, const void *other);

/* Gives a solve copies of its texts. False if there is no memory. */
bool times_solve_keep_texts(solve_record *solve, text_pool *pool);

typedef enum { SESSION_IN_USE, SESSION_DELETED, SESSION_MERGED } session_state;

/* A deleted one keeps its solves. Those of a merged one are in the session that it went into. */
typedef struct {
    const char *key; /* for changes: the name that it was made with, or one like it */
    const char *name;
    session_state state;
    const char *puzzle;   /* csTimer's scramble type, such as "222so"; empty for a plain 3x3 */
    solve_record *solves; /* by date, without the deleted ones */
    size_t count;
    size_t capacity;
} times_session;

#endif
