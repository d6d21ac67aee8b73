/* The commands that are about neither the cube nor a setting: panels, notices and the window. */
#ifndef VIEWER_GAME_PANELS_H
#define VIEWER_GAME_PANELS_H

#include "viewer/game/places/place.h"

/* It changes only the view's panel and overlay. */
void panels_take_command(game_view *view, place_context *context, const game_command *command);

#endif
