/* Which sessions there are to choose from, and which of them take new times. */
#ifndef VIEWER_GAME_PLACES_TIMER_SESSION_LIST_H
#define VIEWER_GAME_PLACES_TIMER_SESSION_LIST_H

#include "core/cube/orbits.h"
#include "records/times/database.h"

/* Each way of timing has its own session: on screen or real, at each size. */
enum { TIMER_MODES = 2 * (CUBE_MAX_SIZE - CUBE_MIN_SIZE + 1) };

int timer_mode(int size, bool on_screen);
int timer_mode_size(int mode);

/* The name of its first session, which is also that of its choice in the log. */
const char *timer_mode_name(int mode);
/* The other way, or TIMER_MODES. */
int timer_mode_named(const char *name);

/* A mode's first session is on offer before it is stored. The texts are static, or the
 * database's. */
typedef struct {
    const char *key, *name;
    const char *puzzle;
    const times_session *stored; /* or NULL */
} session_ref;

session_ref session_ref_of(const times_session *stored);
bool session_ref_equal(session_ref one, session_ref other);

/* The session in use that has this key's solves. Its key is NULL if there is none. */
session_ref session_ref_keyed(const times_database *database, const char *key);

/* The keys that this window has settled on, so that a choice in another does not move its times.
 * All zeros has none, and follows the log. */
typedef struct {
    char *keys[TIMER_MODES];
} session_targets;

session_ref targets_session(const session_targets *targets, const times_database *database,
                            int mode);
/* False, with nothing changed, if there is no memory. */
bool targets_set(session_targets *targets, int mode, const char *key);
void targets_free(session_targets *targets);

typedef enum {
    LIST_IN_USE,
    LIST_FOR_MERGE, /* the others of the same puzzle */
    LIST_REMOVED    /* deleted, or merged into another */
} list_kind;

/* All zeros is an empty one. Its owner frees `items`, and fills it again after each change. */
typedef struct {
    session_ref *items;
    size_t count, capacity;
    size_t removed_count; /* that LIST_REMOVED would have */
} session_list;

/* A big cube's first sessions are listed only once they are stored, or while `size` is theirs.
 * False if there is no memory. */
bool session_list_fill(session_list *list, list_kind kind, const times_database *database,
                       const session_targets *targets, session_ref shown, int size);

/* Its place, or 0 if it is not there. */
size_t session_list_index(const session_list *list, session_ref session);

#endif
