#include "viewer/game/modes/mode.h"

#include "viewer/game/game.h"

void mode_leave(game_state *game) {
    const game_mode *mode = game->mode;
    game->mode = NULL;
    if (mode != NULL && mode->leave != NULL) {
        mode->leave(game);
    }
}

void mode_toggle(game_state *game, const game_mode *mode) {
    const bool was_in_it = game->mode == mode;
    mode_leave(game);
    if (was_in_it) {
        return;
    }
    advice_put_away(game);
    game->panel = PANEL_NONE;
    if (mode->enter(game)) {
        game->mode = mode;
        game->overlay_hidden = false;
    }
}

bool mode_takes_command(game_state *game, const game_command *command) {
    return game->mode != NULL && game->mode->command != NULL && game->mode->command(game, command);
}

void mode_focus(game_state *game, bool gained, game_time time) {
    if (game->mode != NULL && game->mode->focus != NULL) {
        game->mode->focus(game, gained, time);
    }
}

void mode_type(game_state *game, const char *text) {
    if (game->mode != NULL && game->mode->text != NULL && game->panel == PANEL_NONE) {
        game->mode->text(game, text);
    }
}

bool mode_allows_while_cube_is_hidden(const game_state *game, command_id command) {
    (void)game;
    switch (command) {
    case COMMAND_ENTER_CUBE:
    case COMMAND_TYPE_MOVES:
    case COMMAND_PATTERNS:
    case COMMAND_PASTE:
    case COMMAND_COPY_STATE:
    case COMMAND_SWITCH_SIZE:
    case COMMAND_SET:
    case COMMAND_SET_COLOUR:
    case COMMAND_STICKER:
    case COMMAND_MODE:
        return true;
    case COMMAND_TOGGLE_OVERLAY:
    case COMMAND_TOGGLE_CUTOUT:
        return false;
    default:
        return command_info_of(command)->group == GROUP_WINDOW;
    }
}

void mode_clear_stage(game_state *game) {
    game->celebrated_at = -TIME_NEVER;
    notices_outdate(&game->notices, TIME_NEVER);
}
