/* The commands that are about neither the cube nor a setting: panels, notices and the window. */
#ifndef VIEWER_GAME_PANELS_H
#define VIEWER_GAME_PANELS_H

#include "viewer/game/places/place.h"

/* It changes only the view's panel and overlay. */
void panels_take_command(game_view *view, place_context *context, const game_command *command);

/* The arrows and Enter work the Goal panel while it is open. False for any other key. */
bool panels_take_key(const game_view *view, place_context *context, const key_event *event);

/* A menu has done its job once something is chosen. */
void panels_close_menu(game_view *view, command_id chosen);

#endif
