/* The sequences of the beginner's method, with what each move is for. The tutor's table and the
 * course both point here, so they cannot teach different moves. */
#ifndef CORE_TEACH_BEGINNER_MOVES_H
#define CORE_TEACH_BEGINNER_MOVES_H

#include "core/cube/move.h"
#include "core/teach/method_table.h"

typedef enum {
    MOVES_RIGHT_AND_LEFT,
    MOVES_TOP_AND_BOTTOM,
    MOVES_FRONT_AND_BACK,
    MOVES_TWICE_AND_WHOLE,
    MOVES_EDGE_DOWN,
    MOVES_TUCK,
    MOVES_LIFT_MIDDLE_EDGE,
    MOVES_LIFT_BOTTOM_EDGE,
    MOVES_TRIGGER,
    MOVES_FRONT_TRIGGER,
    MOVES_TIP_CORNER,
    MOVES_LIFT_CORNER,
    MOVES_INSERT,
    MOVES_INSERT_FROM_RIGHT,
    MOVES_PUSH_OUT,
    MOVES_EDGE_FLIP,
    MOVES_SUNE,
    MOVES_CORNER_CYCLE,
    MOVES_EDGE_CYCLE_LEFT,
    MOVES_EDGE_CYCLE_RIGHT,
    MOVES_WIDE_SIDES,
    MOVES_WIDE_TOP,
    MOVES_TILTS,
    MOVES_CENTRE_UP,
    MOVES_CENTRE_OVER,
    MOVES_CENTRE_BAR,
    MOVES_CENTRE_CORNER_UP,
    MOVES_CENTRE_CORNER_OVER,
    MOVES_PAIR,
    MOVES_FLIP,
    MOVES_FLIP_PARITY,
    MOVES_SWAP_PARITY,
    MOVES_NONE,
    MOVES_COUNT
} beginner_moves_id;

enum { BEGINNER_MOST_MOVES = 15 };

typedef struct {
    teach_algorithm algorithm;
    const char *purposes[BEGINNER_MOST_MOVES]; /* one for each move; they may hold {bottom} */
    uint8_t parts[4];                          /* their lengths, if it is learnt in parts */
} beginner_sequence;

extern const beginner_sequence beginner_sequences[MOVES_COUNT];

#define BEGINNER(id) (&beginner_sequences[MOVES_##id].algorithm)

typedef struct {
    cube_move moves[BEGINNER_MOST_MOVES];
    int length;
} beginner_plan;

beginner_plan beginner_moves_of(const teach_algorithm *algorithm, int size);

/* The length of the part that starts with the move at `index`, or 0 if none does. */
int beginner_part_from(const teach_algorithm *algorithm, int index);

/* What the move at `index` is for, or NULL if the algorithm is another method's. */
const char *beginner_purpose(const teach_algorithm *algorithm, int index);

#endif
