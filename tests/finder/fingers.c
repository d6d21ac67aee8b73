#include "finder/fingers.h"

#include "core/base/array.h"
#include "core/cube/algorithm.h"
#include "core/text/move_words.h"
#include "finder/memory.h"

enum { FURTHEST = 2, GRIPS = 2 * FURTHEST + 1, HOME = FURTHEST, NEVER = 1000 };

enum {
    REGRIP = 9,
    FIRST_GRIP = 7, /* to start away from home, which is done while one recognises the case */
    LAST_GRIP = 1   /* to come home at the end */
};

/* What depends on the turns before, whatever the grip. */
enum {
    LEFT_HAND = 18, /* for an algorithm that is the mirror image of one for the right */
    EARLY_D = 8,    /* D first delays the start, but last it goes with the final turn of the top */
    HALF_TURN_BACK = -5, /* R2 two turns after another, which swings back the way that it came */
    FIRST_F = 1,         /* F' first needs the hands moved */
    FIRST_SLICE = 4,     /* and so does a quarter turn of M */
    NEW_KIND = 6,        /* to remember each kind of turn besides R and U */
    TRIGGER = -2,        /* R U R' and its kin are one flick of the wrist */
    MORE_OF_KIND = 1,    /* each turn of the front, or of the bottom, after its second */
    SAME_FINGER = 7,     /* U next to F, as both want the index finger */
    TOGETHER = -4,       /* U D' is made with both hands at once */
    NEW_WIDTH = 3,       /* each change between R, Rw and M */
    SPLIT_RIGHT = 2      /* R Rw' and M R make one hand hold what the other turns */
};

typedef struct {
    const char *name;
    int weight;
    /* By the wrist's position from -2 to 2: after the turn if it moves the wrist, or else during.
     */
    int cost[GRIPS];
} turn_row;

/* clang-format off */
static const turn_row turns[] = {
    {"R",   10, {NEVER, 9,  9,  9, 17}},  {"R'",  10, {17, 10,  9,  9, NEVER}},
    {"R2",  14, {19, 14, 14, 14, 19}},
    {"Rw",  11, {NEVER, 11, 11, 11, 20}}, {"Rw'", 11, {20, 12, 11, 11, NEVER}},
    {"Rw2", 16, {22, 16, 16, 16, 22}},
    {"U",   10, {14, 10,  9,  9, 14}},    {"U'",  10, {11,  9,  9,  9, 11}},
    {"U2",  14, {17, 14, 14, 14, 17}},
    {"F",   11, {22, 10, 15, 22, 30}},    {"F'",  11, {26, 18, 13, 20, 30}},
    {"F2",  22, {34, 22, 24, 32, 40}},
    {"Fw",  14, {40, 16, 15, 30, 40}},    {"Fw'", 14, {40, 24, 15, 26, 40}},
    {"D",   12, {15, 12, 12, 12, 15}},    {"D'",  12, {16, 13, 13, 13, 16}},
    {"D2",  16, {19, 16, 16, 16, 19}},
    {"M",   12, {30, 20, 16, 20, 30}},    {"M'",  12, {30, 15, 11, 15, 30}},
    {"M2",  14, {30, 18, 14, 18, 30}},
    {"S",   14, {30, 20, 16, 20, 30}},    {"S'",  14, {30, 20, 16, 20, 30}},
    {"x",    0, {9, 9, 9, 9, 9}},         {"x'",   0, {9, 9, 9, 9, 9}},
    {"y'",   0, {NEVER, NEVER, 30, NEVER, NEVER}},
};
/* clang-format on */

static const turn_row any_other = {"", NEVER, {NEVER, NEVER, NEVER, NEVER, NEVER}};

static const turn_row *row_of(cube_move move) {
    static const turn_row *known[AXIS_COUNT][1 << 3][4];
    const turn_row **row = &known[move.axis][move.layers][move.turns];
    for (size_t i = 0; *row == NULL; i++) {
        *row = i == COUNT_OF(turns)                               ? &any_other
               : strcmp(turns[i].name, text_move(move).text) == 0 ? &turns[i]
                                                                  : NULL;
    }
    return *row;
}

int fingers_weight(cube_move move) {
    return row_of(move)->weight;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

static void allow_regrip(int costs[GRIPS], int price) {
    int cheapest = NEVER;
    for (int grip = 0; grip < GRIPS; grip++) {
        cheapest = least(cheapest, costs[grip]);
    }
    for (int grip = HOME - 1; grip <= HOME + 1; grip++) {
        costs[grip] = least(costs[grip], cheapest + price);
    }
}

static int cost_at(const int costs[GRIPS], int grip) {
    return grip >= 0 && grip < GRIPS ? costs[grip] : NEVER;
}

/* `costs` has the least cost so far that leaves the wrist in each position. */
static void make_move(int costs[GRIPS], cube_move move) {
    const turn_row *row = row_of(move);
    const int swing = row->name[0] != 'R' ? 0 : move.turns == 3 ? -1 : move.turns;
    int after[GRIPS];
    for (int grip = 0; grip < GRIPS; grip++) {
        /* A half turn goes either way. */
        const int before =
            least(cost_at(costs, grip - swing), swing == 2 ? cost_at(costs, grip + 2) : NEVER);
        after[grip] = least(before + row->cost[grip], NEVER);
    }
    memcpy(costs, after, sizeof after);
}

static bool is_of(cube_move move, char letter) {
    return row_of(move)->name[0] == letter;
}

static int cost_in_context(const cube_move *moves, int at) {
    const cube_move move = moves[at];
    if (move_kind_of(move) == MOVE_ROTATION) {
        return 0;
    }
    int same = 0;
    bool changes_width = false;
    for (int i = 0; i < at; i++) {
        same += move_same_layers(moves[i], move);
        if (move.axis == AXIS_X && moves[i].axis == AXIS_X && !is_of(moves[i], 'x')) {
            changes_width = !move_same_layers(moves[i], move);
        }
    }
    const bool is_plain = move_kind_of(move) == MOVE_FACE && (is_of(move, 'R') || is_of(move, 'U'));
    int cost = same == 0 && !is_plain ? NEW_KIND : 0;
    const bool is_first = at == 0 || (at == 1 && is_of(moves[0], 'x'));
    cost += is_first && is_of(move, 'D') ? EARLY_D : 0;
    cost += is_first && is_of(move, 'F') && move.turns == 3 ? FIRST_F : 0;
    cost += is_first && is_of(move, 'M') && move.turns != 2 ? FIRST_SLICE : 0;
    cost += at >= 2 && is_of(move, 'R') && move.turns == 2 && move_equal(moves[at - 2], move)
                ? HALF_TURN_BACK
                : 0;
    cost += changes_width ? NEW_WIDTH : 0;
    cost += same >= 2 && (is_of(move, 'F') || is_of(move, 'D')) ? MORE_OF_KIND : 0;
    if (at >= 1 && ((is_of(moves[at - 1], 'U') && is_of(move, 'F')) ||
                    (is_of(moves[at - 1], 'F') && is_of(move, 'U')))) {
        cost += SAME_FINGER;
    }
    if (at >= 1 && moves[at - 1].axis == move.axis &&
        move_kind_of(moves[at - 1]) != MOVE_ROTATION) {
        cost += move.axis == AXIS_Y ? TOGETHER : SPLIT_RIGHT;
    }
    if (at >= 2 && is_of(moves[at - 1], 'U') && moves[at - 2].axis == move.axis) {
        const bool swings_back = moves[at - 2].turns + move.turns == 4 && move.turns != 2;
        cost += is_of(move, 'R') && is_of(moves[at - 2], 'R') && swings_back ? TRIGGER : 0;
    }
    return cost;
}

static int right_handed_cost(const cube_move *moves, int count) {
    int costs[GRIPS] = {NEVER, FIRST_GRIP, 0, FIRST_GRIP, NEVER};
    int extra = 0;
    for (int i = 0; i < count; i++) {
        /* Tilting the cube is a regrip in itself. */
        allow_regrip(costs, is_of(moves[i], 'x') ? 0 : REGRIP);
        make_move(costs, moves[i]);
        extra += cost_in_context(moves, i);
    }
    int cost = NEVER;
    for (int grip = 0; grip < GRIPS; grip++) {
        cost = least(cost, costs[grip] + (grip == HOME ? 0 : LAST_GRIP));
    }
    return cost + extra + memory_cost(moves, count);
}

int fingers_cost(const cube_move *moves, int count) {
    for (int i = 0; i < count; i++) {
        if (move_same_layers(moves[i], move_face(3, FACE_L, 1))) {
            cube_move mirrored[MEMORY_MAX_MOVES];
            memcpy(mirrored, moves, (size_t)count * sizeof *moves);
            moves_mirror(mirrored, (size_t)count);
            return right_handed_cost(mirrored, count) + LEFT_HAND;
        }
    }
    return right_handed_cost(moves, count);
}
