/* What would take back the latest changes to sessions. */
#ifndef VIEWER_GAME_PLACES_TIMER_SESSION_UNDO_H
#define VIEWER_GAME_PLACES_TIMER_SESSION_UNDO_H

#include "records/times/database.h"

enum { MOST_SESSION_UNDOS = 32 };

typedef struct {
    times_change_kind kind;
    char *key, *text; /* its own, since a database may be replaced */
    uint32_t count;
    short_text done;       /* what it takes back: "Deleted OH" */
    bool is_before_import; /* so it must not pass for a way to take that back */
} session_undo;

/* All zeros is an empty one. */
typedef struct {
    session_undo items[MOST_SESSION_UNDOS]; /* the latest last */
    int count;
} session_undos;

/* False, with nothing changed, if there is no memory. */
bool session_undos_push(session_undos *undos, times_change inverse, short_text done);
void session_undos_pop(session_undos *undos);
void session_undos_free(session_undos *undos);

/* NULL if there is none. */
const session_undo *session_undos_last(const session_undos *undos);

#endif
