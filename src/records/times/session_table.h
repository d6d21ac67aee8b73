/* The sessions of a database, with their solves in order. A session has a key, which never changes
 * and which the log uses, and a name for people. So a window that has not yet heard of a rename or
 * a merge still puts its solves in the right place. */
#ifndef RECORDS_TIMES_SESSION_TABLE_H
#define RECORDS_TIMES_SESSION_TABLE_H

#include "records/times/key_map.h"
#include "records/times/solve.h"

typedef struct {
    times_session current;
    size_t sorted_count;   /* so many of its first solves are in order among themselves */
    times_session deleted; /* only its solves are used, in no order */
    int64_t latest_date;
    uint32_t next_rank;
    uint32_t parent; /* the session that it was merged into, or its own index */
} stored_session;

typedef struct {
    uint32_t session, index;
    uint32_t origin; /* the session that it was added to */
    bool is_deleted;
} solve_place;

/* All zeros is an empty one. Here, a function that returns bool gives false, and changes nothing,
 * when there is no memory. */
typedef struct {
    stored_session **items;
    size_t count, capacity;
    key_map keys, names; /* to the session's index */
    solve_place *places; /* of each solve, by its order */
    text_pool texts;
} session_table;

void session_table_free(session_table *table);

/* These two give an index, or the number of sessions. Only a session in use has its name. */
size_t session_table_keyed(const session_table *table, const char *key);
size_t session_table_named(const session_table *table, const char *name);

/* The session that holds this one's solves. */
uint32_t session_table_holder(const session_table *table, uint32_t index);

/* A name that another session has gets a number after it. */
bool session_table_add(session_table *table, const char *key, const char *name, const char *puzzle);
bool session_table_rename(session_table *table, uint32_t index, const char *name);

/* Does nothing unless both are in use, and are not one already. */
bool session_table_merge(session_table *table, uint32_t index, uint32_t into);

/* Puts a deleted or a merged session in use again, with the solves that were added to it. */
bool session_table_revive(session_table *table, uint32_t index);

/* ---- The solves of one session ---- */

void session_table_sort(const session_table *table, uint32_t index);
void session_table_note_places(const session_table *table, const times_session *list, size_t from);
void session_table_set_sort_date(stored_session *session, solve_record *solve);
bool session_table_make_room(times_session *list, size_t more);

#endif
