#include "viewer/game/places/train/scratch_cube.h"

#include "viewer/game/command.h"
#include "viewer/game/places/train/levels.h"

enum { LOOK_FIRST_MS = 500 };

void scratch_set_up(place_context *context, const cube_state *cube, const cube_move *moves,
                    size_t count) {
    game_board *board = context->board;
    const game_setup setup = {.kind = SETUP_PRACTICE, .cube = *cube};
    /* The old history stays until the new one is whole, since a board must always have a cube. */
    game_history fresh = {0};
    playback_dismiss(context->playback, context->advice);
    if (!history_add_setup(&fresh, &setup, moves, count)) {
        history_free(&fresh);
        notices_add_no_memory(&context->services->notices);
        return;
    }
    board_resume(board, context->services, &fresh.record);
    history_free(&fresh);
    board_jump(board, context->services, history_cursor_after(&board->history, 0));
}

void scratch_set_up_algorithm(place_context *context, const case_algorithm *algorithm, int bottom) {
    const case_diagram diagram = case_diagram_of(algorithm);
    const cube_state cube = level_paint(&diagram.cube, bottom);
    case_turns turns = {0};
    case_turns_for(algorithm, &cube, &turns);
    const case_algorithm whole = case_with_turns(algorithm, turns);
    scratch_set_up(context, &cube, whole.moves, (size_t)whole.count);
}

void scratch_play(place_context *context) {
    const game_history *history = &context->board->history;
    if (!history_has_move_ahead(history)) {
        board_jump(context->board, context->services, history_cursor_after(history, 0));
    }
    context->then = (game_command){.id = COMMAND_REPLAY,
                                   .value = history_moves_made(history) == 0 ? LOOK_FIRST_MS : 0};
}

bool scratch_allows(const game_view *view, command_id command, bool has_timeline) {
    switch (command) {
    case COMMAND_SET:
    case COMMAND_SET_COLOUR:
    case COMMAND_IN_PLACE:
    case COMMAND_CANCEL_TABLES:
        return true;
    case COMMAND_TOGGLE_OVERLAY:
    case COMMAND_TOGGLE_CUTOUT:
        return false;
    case COMMAND_STEP_FORWARD:
        return has_timeline && history_has_move_ahead(&view->board->history);
    case COMMAND_AUTOSOLVE:
    case COMMAND_REPLAY:
    case COMMAND_STEP_BACK:
    case COMMAND_TO_START:
    case COMMAND_TO_END:
    case COMMAND_GO_TO:
    case COMMAND_FASTER:
    case COMMAND_SLOWER:
    case COMMAND_COPY_STATE:
    case COMMAND_COPY_MOVES:
    case COMMAND_SHARE:
        return has_timeline;
    default:
        return command_info_of(command)->group == GROUP_WINDOW ||
               (command_place(command) < PLACE_COUNT &&
                command_info_of(command)->group == GROUP_PLACES);
    }
}
