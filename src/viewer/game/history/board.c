#include "viewer/game/history/board.h"

enum {
    MOST_SHOWN = 40,      /* a longer run of moves would be a blur, so it is a jump */
    LEAST_TO_PRAISE = 12, /* face turns, for a cube that began solved */
    SLOW_TURN_MS = 230
};

/* ---- Changes ---- */

size_t change_move_count(const board_change *change) {
    return change->to > change->from ? change->to - change->from : change->from - change->to;
}

cube_move change_move(const board_change *change, const game_history *history, size_t index) {
    const game_entry *entries = history->record.line.entries;
    return change->to > change->from ? entries[change->from + index].move
                                     : move_inverse(entries[change->from - 1 - index].move);
}

bool change_has_turn(const board_change *change, const game_history *history) {
    for (size_t i = 0; i < change_move_count(change); i++) {
        if (move_kind_of(change_move(change, history, i)) != MOVE_ROTATION) {
            return true;
        }
    }
    return false;
}

/* The cursor has just come from `from`. */
static void note_moves(game_board *board, size_t from, move_cause cause, game_time time) {
    if (board->change.kind == CHANGE_NONE) {
        board->change = (board_change){CHANGE_MOVES, cause, time, from, from};
    }
    if (board->change.kind == CHANGE_MOVES) {
        board->change.to = board->history.record.line.cursor;
    }
}

static void note_new_cube(game_board *board, game_services *services) {
    board->change = (board_change){.kind = CHANGE_NEW_CUBE};
    board->celebrated_at = -TIME_NEVER;
    animation_jump(&board->animation, board_cube(board));
    notices_dismiss_topic(&services->notices, TOPIC_CUBE);
}

board_change board_take_change(game_board *board) {
    const board_change change = board->change;
    board->change = (board_change){0};
    return change;
}

/* ---- The picture ---- */

const cube_state *board_cube(const game_board *board) {
    return &board->history.now.cube;
}

cube_palette board_palette(const game_board *board, const game_settings *settings) {
    const game_setup *setup = history_setup(&board->history);
    return palette_of(settings, setup->has_scheme ? &setup->scheme : NULL);
}

void board_show(game_board *board, const game_services *services, animated_move move) {
    move.duration = services_setting(services, SETTING_REDUCED_MOTION) ? 0 : move.duration;
    animation_push(&board->animation, move);
}

static void rewind_picture(game_board *board, const cube_move *moves, size_t count) {
    cube_state before = *board_cube(board);
    for (size_t i = count; i > 0; i--) {
        cube_apply(&before, move_inverse(moves[i - 1]));
    }
    animation_jump(&board->animation, &before);
}

static void show_quickly(game_board *board, const game_services *services, const cube_move *moves,
                         size_t count) {
    count = count <= MOST_SHOWN ? count : 0;
    rewind_picture(board, moves, count);
    for (size_t i = 0; i < count; i++) {
        board_show(board, services,
                   animation_of_move(moves[i], TURN_MS, services->now + SEQUENCE_LAG_MS));
    }
}

void board_show_slowly(game_board *board, const game_services *services, const cube_move *moves,
                       size_t count) {
    rewind_picture(board, moves, count);
    for (size_t i = 0; i < count; i++) {
        const game_time deadline = services->now + (game_time)(i + 2) * SLOW_TURN_MS;
        board_show(board, services, animation_of_move(moves[i], SLOW_TURN_MS, deadline));
    }
}

/* ---- Moves and set-ups ---- */

/* Says so if the history refused a change, or if the change replaced steps that were undone. */
static bool report(const game_board *board, game_services *services, bool changed) {
    const size_t count = board->history.displaced;
    if (!changed) {
        notices_add_no_memory(&services->notices);
    } else if (count > 0) {
        notices_take_offer(&services->notices, COMMAND_RESTORE); /* its steps are gone now */
        game_notice *notice =
            notices_add(&services->notices, NOTICE_PLAIN, "That replaced %zu undone %s.", count,
                        count == 1 ? "step" : "steps");
        notice->offer = COMMAND_RESTORE;
        notice->topic = TOPIC_CUBE;
        notice->extra_ms += 4000;
    }
    return changed;
}

static void celebrate_if_solved(game_board *board, game_services *services, cube_move last) {
    const size_t turns = board->history.now.turns;
    if (board->is_quiet || move_kind_of(last) == MOVE_ROTATION ||
        !cube_is_solved(board_cube(board)) ||
        (turns < LEAST_TO_PRAISE && cube_is_solved(&history_setup(&board->history)->cube))) {
        return;
    }
    notices_add(&services->notices, NOTICE_PRAISE, "Solved in %zu %s!", turns,
                turns == 1 ? "move" : "moves")
        ->topic = TOPIC_CUBE;
    if (!services_setting(services, SETTING_REDUCED_MOTION)) {
        board->celebrated_at = services->now + TURN_MS;
    }
}

bool board_move(game_board *board, game_services *services, animated_move move, move_cause cause,
                bool joined, game_time time) {
    const size_t from = board->history.record.line.cursor;
    if (!report(board, services, history_add_move(&board->history, move.move, joined))) {
        return false;
    }
    note_moves(board, from, cause, time);
    board_show(board, services, move);
    if (cause == CAUSE_PERSON) {
        celebrate_if_solved(board, services, move.move);
    }
    return true;
}

bool board_moves(game_board *board, game_services *services, const cube_move *moves, size_t count) {
    game_history *history = &board->history;
    const size_t from = history->record.line.cursor;
    if (!line_reserve(&history->record.line, history->record.line.count + count)) {
        return report(board, services, false);
    }
    /* Each rotation would otherwise shift and rename all that lies ahead. */
    if (count > MOST_SHOWN && !report(board, services, history_drop_ahead(history))) {
        return false;
    }
    size_t made = 0;
    while (made < count &&
           report(board, services, history_add_move(history, moves[made], made > 0))) {
        made++;
    }
    note_moves(board, from, CAUSE_PERSON, services->now);
    show_quickly(board, services, moves, made);
    if (made == count && count > 0) {
        celebrate_if_solved(board, services, moves[count - 1]);
    }
    return made == count;
}

bool board_set_up(game_board *board, game_services *services, const game_setup *setup,
                  const cube_move *moves, size_t count) {
    const bool added = history_add_setup(&board->history, setup, moves, count);
    if (added) {
        note_new_cube(board, services);
    }
    return report(board, services, added);
}

bool board_shuffle(game_board *board, game_services *services, int size, cube_plan scramble) {
    const size_t count = (size_t)scramble.length;
    game_setup setup = {.kind = SETUP_SHUFFLED,
                        .cube = cube_fresh(size),
                        .scramble = {.moves = scramble.moves, .count = count}};
    cube_apply_all(&setup.cube, scramble.moves, count);
    if (!board_set_up(board, services, &setup, NULL, 0)) {
        return false;
    }
    board->change.kind = CHANGE_SHUFFLE;
    const size_t shown = count <= MOST_SHOWN ? count : MOST_SHOWN / 2; /* the last of a long one */
    show_quickly(board, services, scramble.moves + count - shown, shown);
    return true;
}

/* ---- Going back and forth ---- */

void board_jump(game_board *board, game_services *services, size_t cursor) {
    history_seek(&board->history, cursor);
    note_new_cube(board, services);
}

void board_seek(game_board *board, game_services *services, size_t cursor, move_cause cause,
                game_time duration) {
    game_history *history = &board->history;
    const board_change way = {.from = history->record.line.cursor, .to = cursor};
    const size_t steps = change_move_count(&way);
    if (steps > MOST_SHOWN || cursor < history_cursor_after(history, 0) ||
        cursor > history_cursor_after(history, history_move_count(history))) {
        board_jump(board, services, cursor);
        return;
    }
    const game_time lag = steps > 1 ? 2 * TURN_LAG_MS : fmax(duration, TURN_LAG_MS);
    for (size_t i = 0; i < steps; i++) {
        board_show(board, services,
                   animation_of_move(change_move(&way, history, i), duration, services->now + lag));
    }
    if (steps > 0) {
        history_seek(history, cursor);
    }
    note_moves(board, way.from, cause, services->now);
}

void board_restore(game_board *board, game_services *services) {
    history_restore(&board->history);
    note_new_cube(board, services);
}

void board_resume(game_board *board, game_services *services, game_record *record) {
    history_adopt(&board->history, record);
    note_new_cube(board, services);
}
