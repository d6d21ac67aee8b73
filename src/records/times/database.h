/* Timed solves in named sessions, in memory. Every edit is a times_change, a plain value that the
 * caller also appends to the log (log.h) to save it. */
#ifndef RECORDS_TIMES_DATABASE_H
#define RECORDS_TIMES_DATABASE_H

#include "core/base/error.h"
#include "records/times/text_pool.h"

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
    const char *recording; /* another timer's moves: csTimer's items from the fifth, as JSON */

    /* Set by the database too. */
    uint32_t rank;               /* in its session: rises with each solve that is added or moved */
    solve_penalty given_penalty; /* as it was timed or last imported, whatever was set since */
    int64_t sort_date;           /* its date; without one, the latest in its session before it */
} solve_record;

/* For qsort: by sort_date, and then by rank. */
int times_solve_compare(const void *one, const void *other);

/* Gives a solve copies of its texts. False if there is no memory. */
bool times_solve_keep_texts(solve_record *solve, text_pool *pool);

typedef struct {
    const char *name;
    const char *puzzle;   /* csTimer's scramble type, such as "222so"; empty for a plain 3x3 */
    solve_record *solves; /* by date, without the deleted ones */
    size_t count;
    size_t capacity;
} times_session;

typedef struct times_database times_database;

/* NULL if there is no memory. */
times_database *times_database_create(void);
void times_database_destroy(times_database *database);

/* Sessions stay in the order of their first solves, and at their addresses. One may be empty.
 * Its solves are sorted when it is asked for, so ask again after a change. */
size_t times_session_count(const times_database *database);
const times_session *times_session_at(const times_database *database, size_t index);
const times_session *times_session_named(const times_database *database, const char *name);

/* The session of a solve, even of a deleted one, or NULL. */
const times_session *times_session_of(const times_database *database, uint64_t id);

/* Every solve that was ever added, by its order. `solve` holds until the next call on the
 * database that changes it or gives a session. */
typedef struct {
    const solve_record *solve;
    uint32_t session; /* its index */
    bool is_deleted;
} stored_solve;

uint32_t times_solve_count(const times_database *database);
stored_solve times_solve_at(const times_database *database, uint32_t order);

/* The index of the session with this name, or the number of sessions. */
size_t times_session_index(const times_database *database, const char *name);

/* The name of the session that the timer adds to, such as "Real 3x3" or "Screen 2x2". */
const char *times_own_session(int size, bool on_screen);

typedef enum {
    TIMES_ADD,
    TIMES_PENALTY,
    TIMES_DELETE,
    TIMES_RESTORE,
    TIMES_AMEND,
    TIMES_MOVE
} times_change_kind;

/* Its texts are borrowed. TIMES_AMEND replaces all of a solve but its id and its session.
 * TIMES_MOVE puts one that has no date last in its session. It and the other edits use only
 * solve.id, and solve.penalty. */
typedef struct {
    times_change_kind kind;
    const char *session; /* made if it is new */
    const char *puzzle;  /* of a new session */
    solve_record solve;
} times_change;

/* All zeros is an empty one. Its owner frees `items`. */
typedef struct {
    times_change *items;
    size_t count, capacity;
} times_changes;

/* Adds a change to the list, with copies of its texts that last as long as the database. False if
 * there is no memory. */
bool times_changes_add(times_changes *list, times_database *database, times_change change);

/* The change that adds a solve to the timer's own session, with an id that is free. */
times_change times_new_solve(const times_database *database, int size, bool on_screen,
                             solve_record solve);

/* An id that comes from the solve's time, date and scramble, so that it is the same wherever the
 * solve has travelled. `twin` counts from 0 among solves that are alike in these. */
uint64_t times_solve_id(const solve_record *solve, uint32_t twin);

/* Adding an id twice, or editing one that is not there, changes nothing and is no error: another
 * window may have got there first. False if there is no memory. */
bool times_database_apply(times_database *database, const times_change *change);

#endif
