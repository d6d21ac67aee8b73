/* A turn that is shown again and again: the arrow alone, the turn, and what it leads to. */
#ifndef VIEWER_GAME_PLACES_MY_CUBE_DEMONSTRATION_H
#define VIEWER_GAME_PLACES_MY_CUBE_DEMONSTRATION_H

#include "viewer/game/places/place.h"

/* `since` is when the move came up. It may have 0 turns. */
cube_look demonstration_look(const game_view *view, game_time since, const cube_state *cube,
                             cube_move move);
game_time demonstration_next_change(const game_view *view, game_time now, game_time since,
                                    cube_move move);

#endif
