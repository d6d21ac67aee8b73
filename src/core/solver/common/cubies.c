#include "core/solver/common/cubies.h"

#include <string.h>

const uint8_t cubies_edges[EDGE_COUNT] = {EDGE_UR, EDGE_UL, EDGE_DR, EDGE_DL, EDGE_UF, EDGE_UB,
                                          EDGE_DF, EDGE_DB, EDGE_FR, EDGE_FL, EDGE_BL, EDGE_BR};
const uint8_t cubies_corners[CORNER_COUNT] = {CORNER_URF, CORNER_ULB, CORNER_DLF, CORNER_DRB,
                                              CORNER_UFL, CORNER_UBR, CORNER_DFR, CORNER_DBL};

cubies cubies_solved(void) {
    cubies cube;
    for (size_t place = 0; place < sizeof cube.at; place++) {
        cube.at[place] = place & PIECE_BITS;
    }
    return cube;
}

static void renumber(const uint8_t *names, int count, const uint8_t *pieces,
                     const uint8_t *orientations, uint8_t *at) {
    uint8_t number[EDGE_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        number[names[i]] = (uint8_t)i;
    }
    for (int i = 0; i < count; i++) {
        at[i] = (uint8_t)(number[pieces[names[i]]] | orientations[names[i]] << ORIENTATION_SHIFT);
    }
}

cubies cubies_from_pieces(const cube_pieces *pieces) {
    cubies cube = cubies_solved();
    renumber(cubies_edges, EDGE_COUNT, pieces->edge, pieces->flip, cube.at);
    renumber(cubies_corners, CORNER_COUNT, pieces->corner, pieces->twist, cube.at + FIRST_CORNER);
    return cube;
}

bool cubies_equal(const cubies *a, const cubies *b) {
    return memcmp(a->at, b->at, sizeof a->at) == 0;
}

cubies cubies_product(const cubies *a, const cubies *b) {
    cubies product = cubies_solved();
    for (int place = 0; place < EDGE_COUNT; place++) {
        product.at[place] =
            a->at[b->at[place] & PIECE_BITS] ^ (b->at[place] & 1 << ORIENTATION_SHIFT);
    }
    for (int place = FIRST_CORNER; place < FIRST_CORNER + CORNER_COUNT; place++) {
        const int sum =
            a->at[FIRST_CORNER + (b->at[place] & PIECE_BITS)] + (b->at[place] & ~PIECE_BITS);
        product.at[place] =
            (uint8_t)(sum >= 3 << ORIENTATION_SHIFT ? sum - (3 << ORIENTATION_SHIFT) : sum);
    }
    return product;
}

cubies cubies_inverse(const cubies *cube) {
    cubies inverse = cubies_solved();
    for (int place = 0; place < EDGE_COUNT; place++) {
        const int edge = cube->at[place];
        inverse.at[edge & PIECE_BITS] = (uint8_t)(place | (edge & ~PIECE_BITS));
    }
    for (int place = 0; place < CORNER_COUNT; place++) {
        const int corner = cube->at[FIRST_CORNER + place];
        const int twist = (3 - (corner >> ORIENTATION_SHIFT)) % 3;
        inverse.at[FIRST_CORNER + (corner & PIECE_BITS)] =
            (uint8_t)(place | twist << ORIENTATION_SHIFT);
    }
    return inverse;
}

int cubies_twist(const cubies *cube) {
    int twist = 0;
    for (int place = CORNER_COUNT - 1; place > 0; place--) {
        twist = 3 * twist + (cube->at[FIRST_CORNER + place] >> ORIENTATION_SHIFT);
    }
    return twist;
}

void cubies_set_twist(cubies *cube, int twist) {
    uint8_t *corners = cube->at + FIRST_CORNER;
    int sum = 0;
    for (int place = 1; place < CORNER_COUNT; place++, twist /= 3) {
        corners[place] = (uint8_t)((corners[place] & PIECE_BITS) | twist % 3 << ORIENTATION_SHIFT);
        sum += twist % 3;
    }
    corners[0] = (uint8_t)((corners[0] & PIECE_BITS) | (3 - sum % 3) % 3 << ORIENTATION_SHIFT);
}

void cubies_unrank(uint32_t rank, int count, uint8_t *pieces) {
    for (int i = count - 1; i >= 0; i--) {
        pieces[i] = (uint8_t)(rank % (uint32_t)(count - i));
        rank /= (uint32_t)(count - i);
        for (int j = i + 1; j < count; j++) {
            pieces[j] = (uint8_t)(pieces[j] + (pieces[j] >= pieces[i]));
        }
    }
}
