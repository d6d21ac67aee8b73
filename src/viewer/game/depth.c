#include "viewer/game/depth.h"

bool depth_take_key(game_view *view, const game_command *command) {
    if (command->digit == 0 || view->cube->size < BIG_CUBE_SIZE ||
        !command_available(view, COMMAND_TURN)) {
        return false;
    }
    view->depth = command->digit;
    return true;
}

bool depth_resolve(game_view *view, game_notices *notices, game_command *command) {
    const int depth = view->depth;
    view->depth = 0;
    if (command->id != COMMAND_TURN) {
        return depth == 0 || command->id != COMMAND_ESCAPE;
    }
    const int size = view->cube->size;
    const cube_move move = command->move;
    const move_kind kind = move_kind_of(move);
    const bool is_deepened = depth > 0 && (kind == MOVE_FACE || kind == MOVE_WIDE);
    const int layers = is_deepened             ? depth
                       : kind == MOVE_ROTATION ? size
                                               : move_depths_of(move).last + 1;
    if (layers > size) {
        notices_add(notices, NOTICE_PLAIN,
                    "Nothing was turned: that move is %d layers deep, and a %dx%d has only %d.",
                    layers, size, size, size)
            ->topic = TOPIC_CUBE;
        return false;
    }
    if (is_deepened) {
        command->move = move_layers(size, move_leading_face(move), 0, depth - 1, move_amount(move));
    } else if (size >= BIG_CUBE_SIZE) {
        command->move = move_for_size(move, size);
    }
    return true;
}
