/* A cube seen as corners and edges, which is how solvers and the rules of legality see it.
 * A cube that is larger than 3x3 has other kinds of piece too: see orbits.h. */
#ifndef CORE_CUBE_PIECES_H
#define CORE_CUBE_PIECES_H

#include "core/base/random.h"
#include "core/cube/state.h"

enum { PIECES_MAX_SIZE = 3 };

/* The name of a place, and of the piece that belongs there. It lists the faces of its stickers:
 * clockwise for a corner, and starting with the one from which twist or flip is counted. */
typedef enum {
    CORNER_URF,
    CORNER_UFL,
    CORNER_ULB,
    CORNER_UBR,
    CORNER_DFR,
    CORNER_DLF,
    CORNER_DBL,
    CORNER_DRB,
    CORNER_COUNT
} cube_corner;

typedef enum {
    EDGE_UR,
    EDGE_UF,
    EDGE_UL,
    EDGE_UB,
    EDGE_DR,
    EDGE_DF,
    EDGE_DL,
    EDGE_DB,
    EDGE_FR,
    EDGE_FL,
    EDGE_BL,
    EDGE_BR,
    EDGE_COUNT
} cube_edge;

extern const uint8_t corner_faces[CORNER_COUNT][3];
extern const uint8_t edge_faces[EDGE_COUNT][2];

/* Corners and edges obey the same rules, so code for both tells them apart by their `sides`. */
enum { EDGE_SIDES = 2, CORNER_SIDES = 3 };

static inline const uint8_t *piece_faces(int sides, int piece) {
    return sides == CORNER_SIDES ? corner_faces[piece] : edge_faces[piece];
}

/* The sticker on faces[side] of the cubie where `count` faces meet. */
int sticker_between(int size, const uint8_t *faces, int count, int side);

/* The sticker on one side of a place, in the order of its name. Only an odd cube has edges: its
 * middle ones. */
int piece_sticker(int size, int sides, int place, int side);

static inline bool has_fixed_centres(int size) {
    return size % 2 == 1;
}

/* The fixed centre of a face of an odd cube. On an even cube, one of the middle four. */
static inline int middle_sticker(int size, cube_face face) {
    return sticker_index(size, face, size / 2, size / 2);
}

/* The same on a 3x3. */
int centre_sticker(cube_face face);

/* All the stickers of the cubie that carries this one, on a cube of any size. */
sticker_set piece_stickers(int size, int sticker);

/* For each place: the piece in it, and the side of the place that has the piece's first sticker.
 * Pieces are named by the centres as the cube is held. A 2x2 has none, so there the corner in DBL
 * counts as solved, and so do the edges. */
typedef struct {
    uint8_t corner[CORNER_COUNT];
    uint8_t twist[CORNER_COUNT];
    uint8_t edge[EDGE_COUNT];
    uint8_t flip[EDGE_COUNT];
} cube_pieces;

cube_pieces pieces_solved(void);

/* The stickers of these pieces, with the centres at home. legality.h goes the other way. */
cube_state pieces_to_state(const cube_pieces *pieces, int size);

/* A legal cube, each one equally likely. */
cube_pieces pieces_random(int size, random_source *random);

/* Whether a permutation of 0 to count - 1 takes an odd number of exchanges. `count` is at most 32.
 */
bool permutation_is_odd(const uint8_t *items, int count);

#endif
