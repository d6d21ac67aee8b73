/* A person changing a setting, which is then both in force and remembered. */
#ifndef VIEWER_GAME_OPTIONS_CHOOSE_H
#define VIEWER_GAME_OPTIONS_CHOOSE_H

#include "viewer/game/command.h"
#include "viewer/game/options/settings.h"

/* A value out of range does nothing. */
void choose(game_state *game, setting_id setting, int value);
void choose_next(game_state *game, setting_id setting);

/* Gives a face one of the swatches. A face that had it gets this one's in exchange. */
void choose_own_colour(game_state *game, int face, int swatch);

#endif
