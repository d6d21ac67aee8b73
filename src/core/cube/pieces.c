#include "core/cube/pieces.h"

#include <assert.h>

const uint8_t corner_faces[CORNER_COUNT][3] = {
    {FACE_U, FACE_R, FACE_F}, {FACE_U, FACE_F, FACE_L}, {FACE_U, FACE_L, FACE_B},
    {FACE_U, FACE_B, FACE_R}, {FACE_D, FACE_F, FACE_R}, {FACE_D, FACE_L, FACE_F},
    {FACE_D, FACE_B, FACE_L}, {FACE_D, FACE_R, FACE_B},
};

const uint8_t edge_faces[EDGE_COUNT][2] = {
    {FACE_U, FACE_R}, {FACE_U, FACE_F}, {FACE_U, FACE_L}, {FACE_U, FACE_B},
    {FACE_D, FACE_R}, {FACE_D, FACE_F}, {FACE_D, FACE_L}, {FACE_D, FACE_B},
    {FACE_F, FACE_R}, {FACE_F, FACE_L}, {FACE_B, FACE_L}, {FACE_B, FACE_R},
};

int sticker_between(int size, const uint8_t *faces, int count, int side) {
    cube_vector position = {{0}};
    for (int i = 0; i < count; i++) {
        const cube_face face = (cube_face)faces[i];
        const int height = i == side ? size : size - 1;
        position.at[face_axis(face)] = face_is_positive(face) ? height : -height;
    }
    return sticker_at(size, position);
}

int piece_sticker(int size, int sides, int place, int side) {
    return sticker_between(size, piece_faces(sides, place), sides, side);
}

int centre_sticker(cube_face face) {
    return middle_sticker(3, face);
}

sticker_set piece_stickers(int size, int sticker) {
    const cube_vector cubie = sticker_cubie(size, sticker);
    sticker_set stickers = {0};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if (vector_dot(cubie, face_frame_of(face).normal) == size - 1) {
            cube_vector position = cubie;
            position.at[face_axis(face)] += face_is_positive(face) ? 1 : -1;
            sticker_set_add_if(&stickers, sticker_at(size, position), true);
        }
    }
    return stickers;
}

cube_pieces pieces_solved(void) {
    cube_pieces pieces = {0};
    for (int i = 0; i < CORNER_COUNT; i++) {
        pieces.corner[i] = (uint8_t)i;
    }
    for (int i = 0; i < EDGE_COUNT; i++) {
        pieces.edge[i] = (uint8_t)i;
    }
    return pieces;
}

static void put_piece(cube_state *cube, int sides, int place, int piece, int orientation) {
    for (int side = 0; side < sides; side++) {
        cube->stickers[piece_sticker(cube->size, sides, place, (side + orientation) % sides)] =
            piece_faces(sides, piece)[side];
    }
}

cube_state pieces_to_state(const cube_pieces *pieces, int size) {
    assert(size <= PIECES_MAX_SIZE);
    cube_state cube = cube_fresh(size);
    for (int place = 0; place < CORNER_COUNT; place++) {
        put_piece(&cube, CORNER_SIDES, place, pieces->corner[place], pieces->twist[place]);
    }
    for (int place = 0; size == 3 && place < EDGE_COUNT; place++) {
        put_piece(&cube, EDGE_SIDES, place, pieces->edge[place], pieces->flip[place]);
    }
    return cube;
}

bool permutation_is_odd(const uint8_t *items, int count) {
    uint32_t before = 0;
    uint32_t inversions = 0; /* only the parity of its bits counts */
    for (int i = 0; i < count; i++) {
        inversions ^= before >> items[i];
        before |= UINT32_C(1) << items[i];
    }
    return __builtin_parity(inversions) != 0;
}

static void exchange(uint8_t *items, int a, int b) {
    const uint8_t item = items[a];
    items[a] = items[b];
    items[b] = item;
}

/* Permutes and orients the first `count` pieces. The last one's orientation is not free. */
static void scatter(uint8_t *items, uint8_t *orientations, int count, uint32_t sides,
                    random_source *random) {
    uint32_t sum = 0;
    for (int i = count - 1; i > 0; i--) {
        exchange(items, i, (int)random_below(random, (uint32_t)i + 1));
        orientations[i] = (uint8_t)random_below(random, sides);
        sum += orientations[i];
    }
    orientations[0] = (uint8_t)((sides - sum % sides) % sides);
}

cube_pieces pieces_random(int size, random_source *random) {
    assert(size <= PIECES_MAX_SIZE);
    cube_pieces pieces = pieces_solved();
    if (size == 2) {
        /* DBL stays at home, so it waits at the end while the other seven are scattered. */
        exchange(pieces.corner, CORNER_DBL, CORNER_COUNT - 1);
        scatter(pieces.corner, pieces.twist, CORNER_COUNT - 1, 3, random);
        exchange(pieces.corner, CORNER_DBL, CORNER_COUNT - 1);
        exchange(pieces.twist, CORNER_DBL, CORNER_COUNT - 1);
        return pieces;
    }
    scatter(pieces.corner, pieces.twist, CORNER_COUNT, 3, random);
    scatter(pieces.edge, pieces.flip, EDGE_COUNT, 2, random);
    if (permutation_is_odd(pieces.corner, CORNER_COUNT) !=
        permutation_is_odd(pieces.edge, EDGE_COUNT)) {
        exchange(pieces.edge, 0, 1);
    }
    return pieces;
}
