/* Making, renaming, merging and deleting sessions. Each works on the session on show, and can be
 * taken back. */
#ifndef VIEWER_GAME_PLACES_TIMER_SESSION_EDITS_H
#define VIEWER_GAME_PLACES_TIMER_SESSION_EDITS_H

#include "viewer/game/places/timer/timer.h"

/* Refuses a name that is empty, too long, or another session's. The new session is for the cube
 * that is being timed, and takes its times. */
rubik_status session_edit_make(game_timer *timer, place_context *context, const char *name,
                               rubik_error *error);
rubik_status session_edit_rename(game_timer *timer, game_services *services, const char *name,
                                 rubik_error *error);

void session_edit_merge(game_timer *timer, game_services *services, session_ref into);
void session_edit_delete(game_timer *timer, game_services *services);

/* Brings back one that was deleted or merged, and shows it. */
void session_edit_revive(game_timer *timer, game_services *services, const times_session *session);

/* Has new times go to it, and switches to its cube if it is for the other one. */
void session_edit_use(game_timer *timer, place_context *context);

void session_edit_undo(game_timer *timer, game_services *services);

#endif
