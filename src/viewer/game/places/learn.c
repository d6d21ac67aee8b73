/* Learn: Play with the tutor always on, and a cube of its own. */
#include "viewer/game/places/place.h"

/* A cube that came from My Cube is in the person's hands until it is solved. */
static place_id variant(const game_view *view) {
    const game_board *board = view->boards[TAB_LEARN];
    const bool is_real =
        history_setup(&board->history)->kind == SETUP_PAINTED && !cube_is_solved(board_cube(board));
    return is_real ? PLACE_REAL_LESSON : PLACE_LEARN;
}

/* Undo may bring a real cube back. */
static game_time update(void *state, place_context *context, const board_change *change) {
    (void)state;
    if (change->kind == CHANGE_NEW_CUBE) {
        context->go_to = variant(context->view);
    }
    return TIME_NEVER;
}

static bool allows(const game_view *view, command_id command) {
    (void)view;
    return command != COMMAND_NEXT_METHOD;
}

const game_place learn_place = {.tab = TAB_LEARN,
                                .variant = variant,
                                .lessons = LESSONS_ALWAYS,
                                .update = update,
                                .allows = allows};
