#include "finder/memory.h"

#include "core/base/array.h"
#include "core/text/move_words.h"

#include <assert.h>

enum {
    LOOSE_TURN = 5, /* one that is in no phrase */
    WIDENED = 4,    /* each r in the place of a phrase's R */
    MERGED = 8      /* a long phrase's first or last turn is merged with its neighbour */
};

enum { SHORTEST_TO_MERGE = 4, LONGEST_PHRASE = 14 };

/* The triggers, and then the algorithms that everybody learns first. */
/* clang-format off */
static const struct {
    const char *notation;
    int cost;
} phrases[] = {
    {"R U R'", 9},
    {"R U' R'", 7},
    {"R U2 R'", 12},
    {"R' U' R", 8},
    {"R' U R", 18},
    {"R' U2 R", 15},
    {"F' U' F", 4},
    {"F' U F", 15},
    {"R U R' U'", 4},
    {"U R U' R'", 7},
    {"R U R' U", 8},
    {"R' F R", 15},
    {"R' F R F'", 13},
    {"F R' F' R", 8},
    {"R U R' F'", 13},
    {"R U' R' D", 17},
    {"R U R' D", 18},
    {"R U R' D'", 18},
    {"R U R' U R U2 R'", 20},
    {"R U2 R' U' R U' R'", 23},
    {"R' U' R U' R' U2 R", 25},
    {"F R U R' U' F'", 8},
    {"f R U R' U' f'", 6},
    {"R U R' U' R' F R2 U' R' U' R U R' F'", 3},
    {"R U R' F' R U R' U' R' F R2 U' R'", 12},
};
/* clang-format on */

typedef struct {
    cube_move moves[LONGEST_PHRASE];
    int count;
} phrase;

static const phrase *phrase_at(size_t index) {
    static phrase read[COUNT_OF(phrases)];
    phrase *known = &read[index];
    if (known->count == 0) {
        text_cursor rest = cursor_of(phrases[index].notation);
        while (text_read_move(cursor_take_until(&rest, ' '), 3, &known->moves[known->count]) &&
               ++known->count < LONGEST_PHRASE) {
        }
    }
    return known;
}

/* What it adds that the moves differ a little from the phrase, or -1 if they are not it. */
static int cost_of_changes(const phrase *known, const cube_move *moves) {
    enum { RIGHT = 4, WIDE_RIGHT = 6 }; /* as bits of layers */
    int cost = 0;
    for (int i = 0; i < known->count; i++) {
        const cube_move wanted = known->moves[i];
        const bool is_widened =
            wanted.axis == AXIS_X && wanted.layers == RIGHT && moves[i].layers == WIDE_RIGHT;
        const bool is_merged = moves[i].turns != wanted.turns;
        const bool may_merge = known->count >= SHORTEST_TO_MERGE && moves[i].turns == 2 &&
                               (i == 0 || i == known->count - 1);
        if (moves[i].axis != wanted.axis || (moves[i].layers != wanted.layers && !is_widened) ||
            (is_merged && !may_merge)) {
            return -1;
        }
        cost += is_widened * WIDENED + is_merged * MERGED;
    }
    return cost;
}

int memory_cost(const cube_move *moves, int count) {
    assert(count <= MEMORY_MAX_MOVES);
    int least[MEMORY_MAX_MOVES + 1] = {0}; /* for the moves from there on */
    for (int at = count; at-- > 0;) {
        least[at] = least[at + 1] + LOOSE_TURN;
        for (size_t i = 0; i < COUNT_OF(phrases); i++) {
            const phrase *known = phrase_at(i);
            const int end = at + known->count;
            const int changes = end <= count ? cost_of_changes(known, &moves[at]) : -1;
            if (changes >= 0 && phrases[i].cost + changes + least[end] < least[at]) {
                least[at] = phrases[i].cost + changes + least[end];
            }
        }
    }
    return least[0];
}
