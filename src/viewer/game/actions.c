#include "viewer/game/actions.h"

#include "core/text/move_words.h"
#include "viewer/game/options/choose.h"
#include "viewer/game/play.h"

#include <stdlib.h>

/* ---- The cube ---- */

/* A rotation does not stop autosolve, so it must not split its step for undo either. */
static bool joins_run(const game_state *game, cube_move move) {
    return game->playback.run_begun && move_kind_of(move) == MOVE_ROTATION;
}

void act_turn(game_state *game, const game_command *command) {
    const int size = game_cube(game)->size;
    if (move_kind_of(command->move) == MOVE_SLICE && size == 2) {
        notify(game, NOTICE_PLAIN, "A 2x2 has no middle layer.");
        return;
    }
    const cube_move move = move_for_size(command->move, size);
    play_move(game, play_animated(game, move), CAUSE_PERSON, joins_run(game, move), command->time);
}

void act_grab(game_state *game, const game_command *command) {
    animation_finish(&game->animation);
    if (command->value != 0) {
        playback_stop(&game->playback);
    }
}

void act_settle(game_state *game, const game_command *command) {
    if (command->move.size != game_cube(game)->size) {
        return;
    }
    const game_time duration = 1.6 * TURN_MS * sqrtf(fabsf(command->to - command->from));
    const animated_move move = {command->move, command->from, command->to, duration,
                                game->now + TURN_LAG_MS};
    if (move.move.turns != 0) {
        play_move(game, move, CAUSE_PERSON, joins_run(game, move.move), command->time);
    } else if (!game_setting(game, SETTING_REDUCED_MOTION)) {
        animation_push(&game->animation, move);
    }
}

void act_shuffle(game_state *game, const game_command *command) {
    (void)command;
    shuffle_start(game);
}

void act_practise(game_state *game, const game_command *command) {
    shuffle_for_practice(game, (lesson_stage)command->value);
}

void act_reset(game_state *game, const game_command *command) {
    (void)command;
    const game_setup fresh = {.kind = SETUP_FRESH, .cube = cube_fresh(game_cube(game)->size)};
    if (history_setup(&game->history)->kind == SETUP_FRESH &&
        history_move_count(&game->history) == 0) {
        advice_put_away(game);
    } else {
        play_set_up(game, &fresh, NULL, 0);
    }
    game->host.perform(game->host.context, COMMAND_RESET_VIEW);
}

void act_switch_size(game_state *game, const game_command *command) {
    (void)command;
    game_setup setup;
    const int other = CUBE_MIN_SIZE + CUBE_MAX_OFFERED_SIZE - game_cube(game)->size;
    if (!history_last_of_size(&game->history, other, &setup)) {
        notify_no_memory(game);
        return;
    }
    play_set_up(game, &setup, NULL, 0);
    move_list_free(&setup.scramble);
}

/* ---- The history ---- */

bool can_undo(const game_state *game) {
    return game->history.record.line.cursor > 1;
}

void act_undo(game_state *game, const game_command *command) {
    (void)command;
    advice_before_change(game);
    advice_put_away(game);
    play_seek(game, history_undo_target(&game->history), TURN_MS);
}

bool can_redo(const game_state *game) {
    return game->history.record.line.cursor < game->history.record.line.count;
}

void act_redo(game_state *game, const game_command *command) {
    (void)command;
    advice_before_change(game);
    advice_put_away(game);
    play_seek(game, history_redo_target(&game->history), TURN_MS);
}

bool can_restore(const game_state *game) {
    return game->history.record.replaced.count > 0;
}

void act_restore(game_state *game, const game_command *command) {
    (void)command;
    advice_before_change(game);
    history_restore(&game->history);
    play_start_over(game);
    notify(game, NOTICE_PLAIN, "The replaced steps are back. Restore again to exchange them.");
}

/* ---- Solving ---- */

void act_hint(game_state *game, const game_command *command) {
    (void)command;
    advice_hint(game);
}

void act_autosolve(game_state *game, const game_command *command) {
    (void)command;
    playback_toggle_solving(game);
}

bool can_replay(const game_state *game) {
    return playback_is_running(&game->playback) || history_has_move_ahead(&game->history);
}

void act_replay(game_state *game, const game_command *command) {
    (void)command;
    playback_toggle_replay(game);
}

bool can_step_back(const game_state *game) {
    return history_moves_made(&game->history) > 0;
}

void act_step_back(game_state *game, const game_command *command) {
    (void)command;
    playback_step_back(game);
}

bool can_step_forward(const game_state *game) {
    return history_has_move_ahead(&game->history) || !cube_is_solved(game_cube(game));
}

void act_step_forward(game_state *game, const game_command *command) {
    (void)command;
    playback_step_forward(game);
}

bool can_go_to_end(const game_state *game) {
    return timeline_count(game) > history_moves_made(&game->history);
}

void act_go_to(game_state *game, const game_command *command) {
    const size_t made = command->id == COMMAND_TO_START ? 0
                        : command->id == COMMAND_TO_END ? SIZE_MAX
                                                        : (size_t)command->value;
    timeline_go_to(game, made);
}

void act_take_shorter(game_state *game, const game_command *command) {
    (void)command;
    advice_take_shorter(game);
}

bool can_keep_searching(const game_state *game) {
    return game->search.ended && advice_is_shown(game) && !search_is_proven(game);
}

void act_keep_searching(game_state *game, const game_command *command) {
    (void)command;
    search_go_on(game);
}

void act_way_back(game_state *game, const game_command *command) {
    (void)command;
    tutor_go_back(game);
}

bool can_build_tables(const game_state *game) {
    return game->tables.missing && !game->tables.building;
}

bool can_cancel_tables(const game_state *game) {
    return game->tables.building;
}

/* ---- Files and the clipboard ---- */

bool can_leaf_back(const game_state *game) {
    return game->collection.current > 0;
}

bool can_leaf_forward(const game_state *game) {
    return game->collection.current + 1 < game->collection.count;
}

void act_leaf(game_state *game, const game_command *command) {
    const size_t current = game->collection.current;
    collection_show(game, command->id == COMMAND_NEXT_CUBE ? current + 1 : current - 1);
}

bool can_close_file(const game_state *game) {
    return game->collection.count > 0;
}

void act_close_file(game_state *game, const game_command *command) {
    (void)command;
    collection_free(&game->collection);
}

void act_copy_state(game_state *game, const game_command *command) {
    (void)command;
    game->host.copy(game->host.context, cube_to_letters(game_cube(game)).text);
}

bool can_copy_moves(const game_state *game) {
    return timeline_count(game) > 0 || history_setup(&game->history)->kind == SETUP_SHUFFLED;
}

/* With no move on the timeline yet, the moves that a person can mean are the scramble's. */
void act_copy_moves(game_state *game, const game_command *command) {
    (void)command;
    const size_t count = timeline_count(game);
    move_list moves = {0};
    bool listed = true;
    for (size_t i = 0; listed && i < count; i++) {
        listed = move_list_push(&moves, timeline_move(game, i));
    }
    const move_list *copied = count > 0 ? &moves : &history_setup(&game->history)->scramble;
    char *text = listed ? text_moves_allocated(copied->moves, copied->count) : NULL;
    if (text == NULL) {
        notify_no_memory(game);
    } else if (game->host.copy(game->host.context, text)) {
        notify(game, NOTICE_PLAIN, "Copied the %s.", count > 0 ? "moves" : "scramble");
    }
    free(text);
    move_list_free(&moves);
}

/* ---- Settings and panels ---- */

void act_set(game_state *game, const game_command *command) {
    choose(game, (setting_id)command->subject, command->value);
}

void act_set_colour(game_state *game, const game_command *command) {
    choose_own_colour(game, command->subject, command->value);
}

void act_next_choice(game_state *game, const game_command *command) {
    choose_next(game, command->id == COMMAND_NEXT_METHOD   ? SETTING_METHOD
                      : command->id == COMMAND_TOGGLE_VIEW ? SETTING_VIEW
                                                           : SETTING_CUTOUT);
}

void act_change_speed(game_state *game, const game_command *command) {
    const int change = command->id == COMMAND_FASTER ? 1 : -1;
    choose(game, SETTING_SPEED, game_setting(game, SETTING_SPEED) + change);
}

void act_toggle_overlay(game_state *game, const game_command *command) {
    (void)command;
    game->overlay_hidden = !game->overlay_hidden;
    game->panel = PANEL_NONE;
}

void act_toggle_panel(game_state *game, const game_command *command) {
    const game_panel panel = command->id == COMMAND_SHOW_COMMANDS ? PANEL_COMMANDS
                             : command->id == COMMAND_SHOW_MORE   ? PANEL_MORE
                                                                  : PANEL_SETTINGS;
    game->panel = game->panel == panel ? PANEL_NONE : panel;
}

/* One thing at a time, from the top. */
void act_escape(game_state *game, const game_command *command) {
    (void)command;
    if (game->panel != PANEL_NONE) {
        game->panel = PANEL_NONE;
    } else if (game->mode != NULL) {
        mode_leave(game);
    } else {
        advice_put_away(game);
        game->notices.count = 0;
    }
}

void act_dismiss(game_state *game, const game_command *command) {
    notices_dismiss(&game->notices, command->value);
}

void act_in_host(game_state *game, const game_command *command) {
    game->host.perform(game->host.context, command->id);
}

void act_nothing(game_state *game, const game_command *command) {
    (void)game;
    (void)command;
}
