/* Timed solves in named sessions, in memory. Every edit is a times_change, a plain value that the
 * caller also appends to the log (log.h) to save it. */
#ifndef RECORDS_TIMES_DATABASE_H
#define RECORDS_TIMES_DATABASE_H

#include "core/base/text_buffer.h"
#include "records/times/solve.h"

typedef struct times_database times_database;

/* NULL if there is no memory. */
times_database *times_database_create(void);
void times_database_destroy(times_database *database);

/* Sessions stay in the order of their first solves, and at their addresses. One may be empty.
 * Its solves are sorted when it is asked for, so ask again after a change. */
size_t times_session_count(const times_database *database);
const times_session *times_session_at(const times_database *database, size_t index);

/* The session in use that has this name, or NULL. */
const times_session *times_session_named(const times_database *database, const char *name);

/* The session that has this key, or the one that it has been merged into, or NULL. */
const times_session *times_session_keyed(const times_database *database, const char *key);

/* The session of a solve, even of a deleted one, or NULL. */
const times_session *times_session_of(const times_database *database, uint64_t id);

/* Every solve that was ever added, by its order. `solve` holds until the next call on the
 * database that changes it or gives a session. */
typedef struct {
    const solve_record *solve;
    uint32_t session; /* its index */
    uint32_t origin;  /* that of the session that it was added to, which may have been merged */
    bool is_deleted;  /* itself, or with its session */
} stored_solve;

uint32_t times_solve_count(const times_database *database);
stored_solve times_solve_at(const times_database *database, uint32_t order);

/* The index of the session with this name or this key, or the number of sessions. */
size_t times_session_index(const times_database *database, const char *name);
size_t times_session_key_index(const times_database *database, const char *key);

/* What was last chosen under this name, or NULL. */
const char *times_choice(const times_database *database, const char *name);

/* The name of the session that the timer adds to until another is chosen, such as "Real 3x3" or
 * "Screen 2x2". */
const char *times_own_session(int size, bool on_screen);

typedef enum {
    TIMES_ADD,
    TIMES_PENALTY,
    TIMES_DELETE,
    TIMES_RESTORE,
    TIMES_AMEND,
    TIMES_MOVE,
    TIMES_COMMENT, /* `text` is the comment */
    TIMES_CORRECT, /* solve.ms is the right time */
    /* From here on they are to the session whose key is `session`. */
    TIMES_NAME,   /* `text` is its name. It is made if it is new */
    TIMES_MERGE,  /* `text` is the key of the one that takes its solves */
    TIMES_DROP,   /* deletes it, unless it has had more solves than `count` */
    TIMES_REVIVE, /* takes back either of those two */
    TIMES_CHOOSE  /* `session` is instead the name of a choice, and `text` its value */
} times_change_kind;

/* Its texts are borrowed. TIMES_AMEND replaces all of a solve but its id and its session.
 * TIMES_MOVE puts one that has no date last in its session. It and the other edits use only
 * solve.id, and solve.penalty. */
typedef struct {
    times_change_kind kind;
    const char *session; /* its key. It is made if it is new */
    const char *puzzle;  /* of a new session */
    const char *text;
    uint32_t count;
    solve_record solve;
} times_change;

static inline bool times_change_is_to_solve(const times_change *change) {
    return change->kind < TIMES_NAME;
}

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

/* The change that deletes a session. It does nothing if it meets a solve that is not known yet. */
times_change times_drop_session(const times_database *database, const times_session *session);

/* Gives an empty buffer a key for a new session of this name. */
void times_free_key(const times_database *database, const char *name, text_buffer *key);

/* An id that comes from the solve's time, date and scramble, so that it is the same wherever the
 * solve has travelled. `twin` counts from 0 among solves that are alike in these. */
uint64_t times_solve_id(const solve_record *solve, uint32_t twin);

/* Adding an id twice, or editing one that is not there, changes nothing and is no error: another
 * window may have got there first. False if there is no memory. */
bool times_database_apply(times_database *database, const times_change *change);

#endif
