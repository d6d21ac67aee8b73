#include "viewer/game/game.h"

#include "viewer/game/play.h"

#include <stdlib.h>
#include <string.h>

game_state *game_create(const game_options *options) {
    game_state *game = calloc(1, sizeof *game);
    if (game == NULL) {
        return NULL;
    }
    game->host = options->host;
    game->now = options->now;
    game->animation.clock = options->now;
    game->settings = options->settings;
    game->remembered = options->remembered;
    game->shuffle.seed = options->seed;
    game->celebrated_at = -TIME_NEVER;
    const game_setup fresh = {.kind = SETUP_FRESH, .cube = cube_fresh(options->size)};
    if (!play_set_up(game, &fresh, NULL, 0)) {
        game_destroy(game);
        return NULL;
    }
    return game;
}

void game_destroy(game_state *game) {
    if (game == NULL) {
        return;
    }
    mode_leave(game);
    history_free(&game->history);
    search_free(&game->search);
    tutor_free(&game->tutor);
    shuffle_free(&game->shuffle);
    collection_free(&game->collection);
    timer_free(&game->timer);
    free(game);
}

void game_resume(game_state *game, game_record *record) {
    history_adopt(&game->history, record);
    play_start_over(game);
}

static void run(game_state *game, game_command command) {
    if (command.id == COMMAND_NONE || !command_available(game, command.id)) {
        return;
    }
    /* A menu has done its job once something is chosen. */
    if (game->panel == PANEL_MORE && command.id != COMMAND_SHOW_MORE &&
        command.id != COMMAND_ESCAPE && command.id != COMMAND_SET) {
        game->panel = PANEL_NONE;
    }
    notices_take_offer(&game->notices, command.id);
    if (!mode_takes_command(game, &command)) {
        command_info_of(command.id)->run(game, &command);
    }
    advice_update(game);
}

/* A fresh press that the mode has a use for closes a panel, so a letter is never a move there. */
bool game_key(game_state *game, const key_event *event) {
    const bool passes_panel =
        game->panel == PANEL_NONE ||
        (!event->released && !event->repeated && event->key != KEY_NONE && event->key != '?');
    const bool taken = passes_panel && game->mode != NULL && game->mode->key != NULL &&
                       game->mode->key(game, event);
    if (taken) {
        game->panel = PANEL_NONE;
    }
    advice_update(game);
    return taken;
}

void game_take(game_state *game, const game_input *input) {
    if (input->command.id != COMMAND_QUIT && shuffle_holds_back(game, input)) {
        return;
    }
    if (input->kind == INPUT_COMMAND) {
        run(game, input->command);
    } else if (input->kind == INPUT_KEY) {
        game->key_was_command = !game_key(game, &input->key) && input->command.id != COMMAND_NONE;
        if (game->key_was_command) {
            run(game, input->command);
        }
    } else if (!game->key_was_command) {
        mode_type(game, input->text);
    }
}

void game_do(game_state *game, game_command command) {
    game_take(game, &(game_input){.kind = INPUT_COMMAND, .command = command});
}

void game_paste(game_state *game, const char *text) {
    if (text[0] == '\0') {
        /* X11 hands a large text over in parts, which SDL 2 takes for none. */
        notify(game, NOTICE_PROBLEM,
               "The clipboard holds no cube: it has no text, or too much to paste. A large file "
               "can be dropped on the window.");
    } else if (game->mode == NULL || game->mode->paste == NULL || !game->mode->paste(game, text)) {
        collection_open_text(game, text, strlen(text), game_cube(game)->size, "The pasted text");
    }
}

game_time game_tick(game_state *game, game_time now) {
    game->now = fmax(game->now, now);
    animation_tick(&game->animation, game->now);
    shuffle_order_next(game);
    advice_update(game);
    game_time next = playback_tick(game);
    next = fmin(next, search_next_change(game));
    next = fmin(next, notices_tick(&game->notices, game->now));
    if (game->mode != NULL && game->mode->tick != NULL) {
        next = fmin(next, game->mode->tick(game));
    }
    const bool celebrating = game->now < game->celebrated_at + CELEBRATION_MS;
    return game->animation.count > 0 || celebrating ? game->now : next;
}

const cube_state *game_cube(const game_state *game) {
    return &game->history.now.cube;
}

cube_look game_look(const game_state *game) {
    cube_look look = animation_look(&game->animation);
    advice_mark(game, &look);
    if (game->mode != NULL && game->mode->look != NULL) {
        game->mode->look(game, &look);
    }
    return look;
}

cube_palette game_palette(const game_state *game) {
    const game_setup *setup = history_setup(&game->history);
    cube_palette palette = palette_of(&game->settings, setup->has_scheme ? &setup->scheme : NULL);
    if (game->mode != NULL && game->mode->palette != NULL) {
        game->mode->palette(game, &palette);
    }
    return palette;
}

int game_setting(const game_state *game, setting_id setting) {
    return game->settings.value[setting];
}

bool game_takes_drags(const game_state *game) {
    return command_available(game, COMMAND_SETTLE) && !game->shuffle.awaited;
}
