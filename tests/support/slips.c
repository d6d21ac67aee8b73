#include "support/slips.h"

#include "core/cube/legality.h"
#include "core/cube/orientation.h"

#include <string.h>

static int below(random_source *random, int bound) {
    return (int)random_below(random, (uint32_t)bound);
}

cube_state any_cube(int size, random_source *random) {
    const cube_pieces pieces = pieces_random(size, random);
    cube_state cube = pieces_to_state(&pieces, size);
    cube_move rotations[2];
    const int count = orientation_rotations(size, below(random, ORIENTATION_COUNT), rotations);
    cube_apply_all(&cube, rotations, (size_t)count);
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

static cube_state with_slip(const cube_state *meant, repair_kind kind, random_source *random) {
    cube_state cube = *meant;
    const int count = sticker_count(cube.size);
    const int per_face = count / FACE_COUNT;
    const bool of_faces = kind >= REPAIR_FACE_TURNED;
    const int length = of_faces ? per_face : 1;
    const int a = below(random, count / length) * length;
    const int b = (a + length * (1 + below(random, count / length - 1))) % count;
    const int slips = kind == REPAIR_WRONG_STICKER || kind == REPAIR_FACE_TURNED ? 1 : 2;
    for (int i = 0; i < slips; i++) {
        const int at = i == 0 ? a : b;
        if (kind == REPAIR_STICKERS_EXCHANGED || kind == REPAIR_FACES_EXCHANGED) {
            memcpy(&cube.stickers[at], &meant->stickers[a + b - at], (size_t)length);
        } else if (of_faces) {
            cube_state turned = *meant;
            cube_apply(&turned,
                       move_face(cube.size, (cube_face)(at / per_face), 1 + below(random, 3)));
            memcpy(&cube.stickers[at], &turned.stickers[at], (size_t)length);
        } else {
            cube.stickers[at] = (uint8_t)((cube.stickers[at] + 1 + below(random, 5)) % FACE_COUNT);
        }
    }
    return cube;
}

cube_state slipped_cube(int size, repair_kind kind, random_source *random, cube_state *meant) {
    cube_state cube;
    do {
        *meant = any_cube(size, random);
        cube = with_slip(meant, kind, random);
    } while (cube_is_legal(&cube));
    return cube;
}

int offer_rank(const repair_list *list, const cube_state *cube) {
    for (int i = 0; i < list->count; i++) {
        if (cube_equal(&list->offers[i].cube, cube)) {
            return i;
        }
    }
    return REPAIR_MAX_OFFERS;
}
