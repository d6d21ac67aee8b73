/* From size 4 up, a digit before a face key is the depth of the block that turns. */
#ifndef VIEWER_GAME_DEPTH_H
#define VIEWER_GAME_DEPTH_H

#include "viewer/game/command.h"

/* True if the key of this command is such a digit here, which then waits in the view. */
bool depth_take_key(game_view *view, const game_command *command);

/* Any command uses the digit up, and a turn becomes one of so many layers of the cube in play.
 * False if nothing is left to do: Esc has taken the digit back, or a notice has refused the turn.
 */
bool depth_resolve(game_view *view, game_notices *notices, game_command *command);

#endif
