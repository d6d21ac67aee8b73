#include "core/text/scramble_size.h"

/* The WCA's scrambles have about 45 moves for a 4x4, and then 60, 80 and 100. A quarter or more are
 * wide. One for blindfolded solving may end in two rotations, and on a 3x3 in two wide turns. */
enum { FEWEST_MOVES = 30, FEWEST_FOR_5X5 = 55, FEWEST_FOR_7X7 = 90 };
enum { MOVES_PER_WIDE_TURN = 7, CLOSING_MOVES = 2 };

int scramble_larger_size(const move_list *moves) {
    size_t wide = 0;
    bool has_three_layers = false;
    for (size_t i = 0; i + CLOSING_MOVES < moves->count; i++) {
        const move_kind kind = move_kind_of(moves->moves[i]);
        if (kind == MOVE_SLICE || kind == MOVE_ROTATION) {
            return 0;
        }
        wide += kind == MOVE_WIDE;
        has_three_layers |= move_depths_of(moves->moves[i]).last >= 2;
    }
    if (moves->count < FEWEST_MOVES || wide * MOVES_PER_WIDE_TURN < moves->count) {
        return 0;
    }
    const int size = has_three_layers ? 6 + (moves->count >= FEWEST_FOR_7X7)
                                      : 4 + (moves->count >= FEWEST_FOR_5X5);
    return size > moves->moves[0].size ? size : 0;
}
