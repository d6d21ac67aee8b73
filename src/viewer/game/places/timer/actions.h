/* The buttons and keys that the timer has between solves, whichever cube it times. */
#ifndef VIEWER_GAME_PLACES_TIMER_ACTIONS_H
#define VIEWER_GAME_PLACES_TIMER_ACTIONS_H

#include "viewer/game/places/timer/timer.h"

bool timer_command(game_timer *timer, place_context *context, const game_command *command);
bool timer_key(game_timer *timer, place_context *context, const key_event *event);

/* A file of scrambles is timed, and any other is imported. So is a paste while the sessions are
 * listed. */
bool timer_wants_text(const game_view *view);
void timer_take_file(void *state, place_context *context, const char *name, text_buffer *text);
bool timer_paste(void *state, place_context *context, const char *text);

#endif
