#include "support/slips.h"

#include "core/cube/legality.h"
#include "core/cube/orientation.h"
#include "support/cubes.h"

#include <string.h>

static int below(random_source *random, int bound) {
    return (int)random_below(random, (uint32_t)bound);
}

static cube_state mixed_cube(int size, random_source *random) {
    if (size <= PIECES_MAX_SIZE) {
        const cube_pieces pieces = pieces_random(size, random);
        return pieces_to_state(&pieces, size);
    }
    cube_state cube = cube_fresh(size);
    for (int i = 0; i < 40 * size; i++) {
        cube_apply(&cube, any_move(size, random));
    }
    return cube;
}

cube_state any_cube(int size, random_source *random) {
    cube_state cube = mixed_cube(size, random);
    cube = cube_held(cube, below(random, ORIENTATION_COUNT));
    uint8_t values[FACE_COUNT] = {0};
    for (int i = 0; i < FACE_COUNT; i++) {
        const int at = below(random, i + 1);
        values[i] = values[at];
        values[at] = (uint8_t)i;
    }
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        cube.stickers[sticker] = values[cube.stickers[sticker]];
    }
    return cube;
}

static void make_slip(cube_state *cube, repair_kind kind, random_source *random) {
    const cube_state before = *cube;
    const int count = sticker_count(cube->size);
    const int per_face = count / FACE_COUNT;
    const int length = kind >= REPAIR_FACE_TURNED ? per_face : 1;
    const int a = below(random, count / length) * length;
    const int b = (a + length * (1 + below(random, count / length - 1))) % count;
    if (kind == REPAIR_WRONG_STICKER) {
        cube->stickers[a] = (uint8_t)((cube->stickers[a] + 1 + below(random, 5)) % FACE_COUNT);
    } else if (kind == REPAIR_FACE_TURNED) {
        cube_state turned = before;
        cube_apply(&turned, move_face(cube->size, (cube_face)(a / per_face), 1 + below(random, 3)));
        memcpy(&cube->stickers[a], &turned.stickers[a], (size_t)length);
    } else {
        memcpy(&cube->stickers[a], &before.stickers[b], (size_t)length);
        memcpy(&cube->stickers[b], &before.stickers[a], (size_t)length);
    }
}

/* Exchanging two stickers of one colour, for example, is no slip. */
static void make_real_slip(cube_state *cube, repair_kind kind, random_source *random) {
    const cube_state before = *cube;
    while (cube_equal(cube, &before)) {
        make_slip(cube, kind, random);
    }
}

static cube_state with_slips(int size, const repair_kind *kinds, int count, random_source *random,
                             cube_state *meant) {
    cube_state cube;
    do {
        cube = *meant = any_cube(size, random);
        for (int i = 0; i < count; i++) {
            make_real_slip(&cube, kinds[i], random);
        }
    } while (cube_is_legal(&cube));
    return cube;
}

cube_state twice_slipped_cube(int size, repair_kind first, repair_kind second,
                              random_source *random, cube_state *meant) {
    return with_slips(size, (repair_kind[]){first, second}, 2, random, meant);
}

cube_state slipped_cube(int size, repair_kind kind, random_source *random, cube_state *meant) {
    if (kind != REPAIR_TWO_SLIPS) {
        return with_slips(size, &kind, 1, random, meant);
    }
    const repair_kind first = (repair_kind)below(random, REPAIR_TWO_SLIPS);
    const repair_kind second = (repair_kind)below(random, REPAIR_TWO_SLIPS);
    return twice_slipped_cube(size, first, second, random, meant);
}

int offer_rank(const repair_list *list, const cube_state *cube) {
    for (int i = 0; i < list->count; i++) {
        if (cube_equal(&list->offers[i].cube, cube)) {
            return i;
        }
    }
    return REPAIR_MAX_OFFERS;
}
