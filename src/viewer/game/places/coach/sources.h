/* Where the coach's solves come from: the timer's session, or reconstructions that were brought. */
#ifndef VIEWER_GAME_PLACES_COACH_SOURCES_H
#define VIEWER_GAME_PLACES_COACH_SOURCES_H

#include "viewer/game/places/coach/replay.h"
#include "viewer/game/services.h"

typedef enum { SHOWN_NOTHING, SHOWN_SESSION, SHOWN_LIST, SHOWN_TEXT } shown_source;

/* The solve on show. */
typedef struct {
    shown_source source;
    size_t index; /* in the session or the list */
    uint64_t id;  /* of a session's solve */
    bool has_older, has_newer;
    char title[96];
    bool has_scheme;
    cube_scheme scheme;

    bool is_reviewed; /* or else `refusal` says why not */
    rubik_error refusal;
    bool is_searching; /* for the shortest lines */
    coached_solve solve;
    solve_replay replay;
} shown_solve;

/* The nearest solve that has moves, from `index` on in the direction `by`, or the session's count.
 */
size_t sources_find_solve(const times_session *session, size_t index, int by);

void sources_show_record(shown_solve *shown, game_services *services, const times_session *session,
                         size_t index);
void sources_show_listed(shown_solve *shown, game_services *services, const cube_list *list,
                         size_t index);

/* Whether a text has a move with its time, as a smart cube's export does. */
bool sources_has_stamps(text_cursor text);

/* A scramble on one line, and then moves with their times: R@120 or R[120]. False, with nothing
 * done, if the text has no such moves. */
bool sources_show_stamped(shown_solve *shown, game_services *services, const char *text);

/* Has a job weigh the session's latest solves. False if there are none, or there is no memory. */
bool sources_ask_for_focus(game_services *services, const times_session *session);

/* The same for the last solves of the list, or for the one on show if that is not from a list. */
bool sources_ask_for_own_focus(game_services *services, const shown_solve *shown,
                               const cube_list *list);

/* The session in use whose latest solve with moves is the newest, or NULL. */
const times_session *sources_newest_with_moves(const times_database *database);

#endif
