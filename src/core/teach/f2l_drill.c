#include "core/teach/f2l_drill.h"

#include "core/teach/cfop/pairs.h"
#include "core/teach/cfop/patterns.h"

enum { SIZE = 3, PAIRS_AHEAD = 2 };

/* Mixes the corners or the edges of the top and of some slots, and keeps their orientations legal.
 */
static void mix(uint8_t *items, uint8_t *orientations, uint32_t sides, unsigned slots,
                random_source *random) {
    const int first_slot = sides == CORNER_SIDES ? (int)CORNER_DFR : (int)EDGE_FR;
    int places[TOP_PLACES + SLOT_COUNT] = {0, 1, 2, 3};
    uint32_t count = TOP_PLACES;
    uint32_t sum = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if ((slots >> slot & 1) != 0) {
            places[count++] = first_slot + slot;
        }
    }
    for (uint32_t i = count - 1; i > 0; i--) {
        const int other = places[random_below(random, i + 1)];
        const uint8_t item = items[places[i]];
        items[places[i]] = items[other];
        items[other] = item;
        orientations[places[i]] = (uint8_t)random_below(random, sides);
        sum += orientations[places[i]];
    }
    orientations[0] = (uint8_t)((sides - sum % sides) % sides);
}

cube_state f2l_drill_cube(int pairs, random_source *random) {
    for (;;) {
        const unsigned slots = random_below(random, 1U << SLOT_COUNT);
        cube_pieces pieces = pieces_solved();
        mix(pieces.corner, pieces.twist, CORNER_SIDES, slots, random);
        mix(pieces.edge, pieces.flip, EDGE_SIDES, slots, random);
        if (__builtin_popcount(slots) == pairs && pieces_open_slots(&pieces) == slots &&
            permutation_is_odd(pieces.corner, CORNER_COUNT) ==
                permutation_is_odd(pieces.edge, EDGE_COUNT)) {
            return pieces_to_state(&pieces, SIZE);
        }
    }
}

f2l_step f2l_drill_step(const cube_state *cube, const own_algorithms *own) {
    const pair_step pair = pairs_choose(cube, own, PAIRS_AHEAD);
    f2l_step step = {.line = {pair.line.solves, {pair.rotation}, pair.rotation.turns != 0}};
    cube_state held = *cube;
    cube_apply_all(&held, step.line.moves, (size_t)step.line.count);
    step.colours[0] = held.stickers[centre_sticker(FACE_F)];
    step.colours[1] = held.stickers[centre_sticker(pair.is_on_left ? FACE_L : FACE_R)];
    for (int i = 0; i < pair.line.count; i++) {
        step.line.moves[step.line.count++] = pair.line.moves[i];
    }
    return step;
}
