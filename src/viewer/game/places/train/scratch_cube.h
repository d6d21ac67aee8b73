/* The trainers' cube: setting it up, and playing moves on it. It is the scratch cube, so nobody's
 * own is ever replaced. */
#ifndef VIEWER_GAME_PLACES_TRAIN_SCRATCH_CUBE_H
#define VIEWER_GAME_PLACES_TRAIN_SCRATCH_CUBE_H

#include "viewer/game/places/place.h"

/* Forgets all that was on the board. The moves lie ahead on the timeline. */
void scratch_set_up(place_context *context, const cube_state *cube, const cube_move *moves,
                    size_t count);

/* The cube that the algorithm solves, with `bottom` down, and the algorithm ahead. */
void scratch_set_up_algorithm(place_context *context, const case_algorithm *algorithm, int bottom);

/* Plays the timeline, from its start if it is at its end, or else pauses it. */
void scratch_play(place_context *context);

/* The commands that every trainer has: the window's, and with `has_timeline` those that go along
 * it. None of them brings the solver in. */
bool scratch_allows(const game_view *view, command_id command, bool has_timeline);

#endif
