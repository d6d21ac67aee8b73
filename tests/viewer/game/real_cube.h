/* A cube on somebody's desk, whose sticker values are cube_colours. */
#ifndef TESTS_VIEWER_GAME_REAL_CUBE_H
#define TESTS_VIEWER_GAME_REAL_CUBE_H

#include "viewer/game/player.h"

/* The initials that a person types who reads the side facing them, and between sides does as the
 * instructions say. Nothing in it comes from the mode's own idea of the walk. */
cube_letters real_cube_read(const cube_state *real);

/* Whether these stickers have the colours of the real cube's on screen. */
bool real_cube_is_shown(const player *you, const cube_state *shown, const cube_state *real);

#endif
