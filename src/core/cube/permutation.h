/* A 3x3 as a permutation of its 54 stickers, and a mask that says where each may lie. A sticker is
 * named by the spot that it has on a solved cube. A 2x2 is a 3x3 of which only the corners move. */
#ifndef CORE_CUBE_PERMUTATION_H
#define CORE_CUBE_PERMUTATION_H

#include "core/cube/pieces.h"

enum { SPOT_COUNT = STICKERS_OF_3X3, PIECE_COUNT = CORNER_COUNT + EDGE_COUNT + FACE_COUNT };

/* One bit for each spot, or for each sticker. */
typedef uint64_t spot_set;
#define ALL_SPOTS ((UINT64_C(1) << SPOT_COUNT) - 1)

static inline spot_set spot_bit(int spot) {
    return (spot_set)1 << spot;
}

/* Removes the lowest member of a set that is not empty, and returns it. */
static inline int spot_pop(spot_set *set) {
    const int spot = __builtin_ctzll(*set);
    *set &= *set - 1;
    return spot;
}

/* The corners, the edges and then the centres, each in the order of pieces.h. */
typedef struct {
    uint8_t sides, spots[CORNER_SIDES];
} piece_spots;

extern const piece_spots spots_of_pieces[PIECE_COUNT];

int piece_of_spot(int spot);

/* The spots of one piece, of all those with as many sides, and of those that have any of `spots`.
 */
spot_set spots_of_piece(int piece);
spot_set spots_of_kind(int sides);
spot_set spots_of_whole_pieces(spot_set spots);

/* The spot that stands for a sticker of a 2x2 or a 3x3. */
int spot_of_sticker(int size, int sticker);

typedef struct {
    uint8_t to[SPOT_COUNT]; /* where each sticker is */
} cube_permutation;

cube_permutation permutation_identity(void);
cube_permutation permutation_of_move(cube_move move);
cube_permutation permutation_of_pieces(const cube_pieces *pieces);
/* The centres must be at home. */
cube_pieces permutation_to_pieces(const cube_permutation *cube);

/* First `a`, and then `b`. */
cube_permutation permutation_product(const cube_permutation *a, const cube_permutation *b);
cube_permutation permutation_inverse(const cube_permutation *permutation);

spot_set permutation_image(const cube_permutation *permutation, spot_set spots);

/* Everywhere that any number of these moves can take the spots. */
spot_set permutation_orbit(const cube_permutation *moves, int count, spot_set spots);

/* The stickers of one piece agree: if one may lie on a spot, the others may lie beside it. */
typedef struct {
    spot_set allowed[SPOT_COUNT];
} cube_mask;

cube_mask mask_solved(void);

/* The cubes that show these faces' colours. A STICKER_BLANK may be any. */
cube_mask mask_of_stickers(const cube_state *stickers);

bool mask_holds(const cube_mask *mask, const cube_permutation *cube);

/* The stickers that may lie just where this one may. */
spot_set mask_alike(const cube_mask *mask, int sticker);

/* Forbids the spots that other stickers are sure to fill, which leaves the cubes in it the same.
 * True if each class of stickers that are alike then has just as many spots as it fills. */
bool mask_tighten(cube_mask *mask);

/* The other way round: stickers that some spots cannot do without may lie nowhere else. */
void mask_confine(cube_mask *mask);

/* The cubes that a move makes of those in the mask. */
cube_mask mask_moved(const cube_mask *mask, const cube_permutation *move);

/* Each piece may also lie wherever these moves can take it from where it may lie now. */
cube_mask mask_closure(const cube_mask *mask, const cube_permutation *moves, int count);

#endif
