/* Copy the State and Copy the Moves. Both are about the cube that is shown. */
#ifndef VIEWER_GAME_CLIPBOARD_H
#define VIEWER_GAME_CLIPBOARD_H

#include "viewer/game/places/place.h"

void clipboard_copy_state(const game_view *view, game_services *services);
void clipboard_copy_moves(const game_view *view, game_services *services);

/* A link to the page that opens at the cube that is shown. */
void clipboard_copy_link(const game_view *view, game_services *services);

#endif
