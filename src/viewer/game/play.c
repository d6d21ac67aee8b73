#include "viewer/game/play.h"

enum {
    MOST_SHOWN = 40,     /* a longer run of moves would be a blur, so it is a jump */
    LEAST_TO_PRAISE = 12 /* face turns, for a cube that began solved */
};

static void show(game_state *game, animated_move move) {
    if (game_setting(game, SETTING_REDUCED_MOTION)) {
        move.duration = 0;
    }
    animation_push(&game->animation, move);
}

animated_move play_animated(const game_state *game, cube_move move) {
    const game_time duration = move.turns == 2 ? 1.4 * TURN_MS : TURN_MS;
    return animated(move, duration, game->now + TURN_LAG_MS);
}

static void announce(game_state *game, cube_move move, move_cause cause, game_time time) {
    advice_note_move(game, move, cause);
    if (game->mode != NULL && game->mode->moved != NULL) {
        game->mode->moved(game, move, cause, time);
    }
}

static void offer_replaced_line(game_state *game) {
    const size_t count = game->history.displaced;
    if (count > 0) {
        game_notice *notice = notify(game, NOTICE_PLAIN, "That replaced %zu undone %s.", count,
                                     count == 1 ? "step" : "steps");
        notice->offer = COMMAND_RESTORE;
        notice->until += 4000;
    }
}

static void celebrate_if_solved(game_state *game, cube_move last) {
    const size_t turns = game->history.now.turns;
    if (move_kind_of(last) == MOVE_ROTATION || !cube_is_solved(game_cube(game)) ||
        (turns < LEAST_TO_PRAISE && cube_is_solved(&history_setup(&game->history)->cube))) {
        return;
    }
    notify(game, NOTICE_PRAISE, "Solved in %zu %s!", turns, turns == 1 ? "move" : "moves");
    if (!game_setting(game, SETTING_REDUCED_MOTION)) {
        game->celebrated_at = game->now + TURN_MS;
    }
}

bool play_move(game_state *game, animated_move move, move_cause cause, bool joined,
               game_time time) {
    advice_before_change(game);
    if (!history_add_move(&game->history, move.move, joined)) {
        notify_no_memory(game);
        return false;
    }
    offer_replaced_line(game);
    show(game, move);
    if (cause == CAUSE_PERSON) {
        celebrate_if_solved(game, move.move);
    }
    announce(game, move.move, cause, time);
    return true;
}

bool play_moves(game_state *game, const cube_move *moves, size_t count) {
    entry_line *line = &game->history.record.line;
    if (!line_reserve(line, line->count + count)) {
        notify_no_memory(game);
        return false;
    }
    advice_before_change(game);
    /* Each rotation would otherwise shift and rename all that lies ahead. */
    if (count > MOST_SHOWN) {
        if (!history_drop_ahead(&game->history)) {
            notify_no_memory(game);
            return false;
        }
        offer_replaced_line(game);
    }
    size_t made = 0;
    for (; made < count && history_add_move(&game->history, moves[made], made > 0); made++) {
        offer_replaced_line(game);
        announce(game, moves[made], CAUSE_PERSON, game->now);
    }
    play_show_moves(game, moves, made);
    if (made < count) {
        notify_no_memory(game);
    } else if (count > 0) {
        celebrate_if_solved(game, moves[count - 1]);
    }
    return made == count;
}

void play_start_over(game_state *game) {
    animation_jump(&game->animation, game_cube(game));
    game->celebrated_at = -TIME_NEVER;
    notices_outdate(&game->notices, game->now);
    advice_start_over(game);
    if (game->mode != NULL && game->mode->set_up != NULL) {
        game->mode->set_up(game);
    }
}

bool play_set_up(game_state *game, const game_setup *setup, const cube_move *moves, size_t count) {
    advice_before_change(game);
    if (!history_add_setup(&game->history, setup, moves, count)) {
        notify_no_memory(game);
        return false;
    }
    play_start_over(game);
    offer_replaced_line(game);
    return true;
}

void play_show_moves(game_state *game, const cube_move *moves, size_t count) {
    cube_state before = *game_cube(game);
    count = count <= MOST_SHOWN ? count : 0;
    for (size_t i = count; i > 0; i--) {
        cube_apply(&before, move_inverse(moves[i - 1]));
    }
    animation_jump(&game->animation, &before);
    for (size_t i = 0; i < count; i++) {
        show(game, animated(moves[i], TURN_MS, game->now + SEQUENCE_LAG_MS));
    }
}

void play_seek(game_state *game, size_t cursor, game_time duration) {
    game_history *history = &game->history;
    const entry_line *line = &history->record.line;
    const bool forwards = cursor > line->cursor;
    const size_t steps = forwards ? cursor - line->cursor : line->cursor - cursor;
    advice_before_change(game);
    if (steps > MOST_SHOWN || cursor < history_cursor_after(history, 0) ||
        cursor > history_cursor_after(history, history_move_count(history))) {
        history_seek(history, cursor);
        play_start_over(game);
        return;
    }
    const game_time lag = steps > 1 ? 2 * TURN_LAG_MS : fmax(duration, TURN_LAG_MS);
    while (line->cursor != cursor) {
        const cube_move move = forwards ? line->entries[line->cursor].move
                                        : move_inverse(line->entries[line->cursor - 1].move);
        history_seek(history, forwards ? line->cursor + 1 : line->cursor - 1);
        show(game, animated(move, duration, game->now + lag));
        announce(game, move, CAUSE_SEEK, game->now);
    }
}
