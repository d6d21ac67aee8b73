/* Which size a place is at, which it takes, and what the commands for a size come to. */
#ifndef VIEWER_GAME_SIZES_H
#define VIEWER_GAME_SIZES_H

#include "viewer/game/places/place.h"

/* Of the place in use. */
int sizes_current(const game_view *view);
int sizes_largest(const game_view *view);

/* Of the cube that a tab keeps. */
int sizes_largest_of_tab(tab_id tab);
/* `size` if the tab takes it, and else 3. */
int sizes_suited_to_tab(tab_id tab, int size);
bool sizes_suit_tab(tab_id tab, const cube_list *list);

/* Turns each way of asking for a size into COMMAND_SWITCH_SIZE with that size as its value, and
 * leaves other commands alone. False, after a notice, if the place does not take the size. */
bool sizes_resolve(const game_view *view, game_notices *notices, game_command *command);

#endif
