/* What keys do while a cube is painted or checked. */
#ifndef VIEWER_GAME_PLACES_PAINT_PAINT_KEYS_H
#define VIEWER_GAME_PLACES_PAINT_PAINT_KEYS_H

#include "viewer/game/places/paint/paint_state.h"

/* The small letter that types a colour, or 0 if an earlier colour has the same initial. */
char paint_initial(const colour_names *names, int colour);

/* The colour that a key types, or -1. */
int paint_colour_typed(const colour_names *names, const key_event *event);

/* False if the key is left to the keymap. One that is taken may have COMMAND_NONE. */
bool paint_key_command(const game_paint *paint, const colour_names *names, const key_event *event,
                       game_command *command);

#endif
