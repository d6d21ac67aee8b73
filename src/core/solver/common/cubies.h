/* A cube in 32 bytes, so that it fits one vector register and a turn is a byte shuffle. */
#ifndef CORE_SOLVER_COMMON_CUBIES_H
#define CORE_SOLVER_COMMON_CUBIES_H

#include "core/cube/pieces.h"

/* Edges fill the first half and corners the second; spare bytes hold their own index. A byte has
 * the piece in its low nibble and its orientation (flip or twist) in the high one. Pieces are
 * numbered by orbit, which is a set of four that half turns keep together: the S, M and E slices,
 * and the two tetrads of corners. DBL is the last corner. */
typedef struct {
    uint8_t at[32];
} cubies;

enum { FIRST_CORNER = 16, PIECE_BITS = 15, ORIENTATION_SHIFT = 4, ORBIT_SHIFT = 2, E_SLICE = 2 };

/* For each place here, its number in pieces.h. */
extern const uint8_t cubies_edges[EDGE_COUNT];
extern const uint8_t cubies_corners[CORNER_COUNT];

cubies cubies_solved(void);
cubies cubies_from_pieces(const cube_pieces *pieces);
bool cubies_equal(const cubies *a, const cubies *b);

/* The cube that the turns of `a` and then those of `b` make. */
cubies cubies_product(const cubies *a, const cubies *b);
cubies cubies_inverse(const cubies *cube);

/* The twists as a number below TWIST_COUNT; the first corner's follows from the rest. */
enum { TWIST_COUNT = 2187 };
int cubies_twist(const cubies *cube);
void cubies_set_twist(cubies *cube, int twist);

/* The rank, from 0, of a permutation of up to 8 pieces. They must be 0 to count - 1, modulo 8. */
static inline uint32_t cubies_rank(const uint8_t *pieces, int count) {
    uint32_t unused_below = 0x76543210; /* a nibble for each piece */
    uint32_t rank = 0;
    for (int i = 0; i < count - 1; i++) {
        const unsigned shift = (pieces[i] & 7U) * 4;
        rank = rank * (uint32_t)(count - i) + (unused_below >> shift & 7);
        unused_below -= 0x11111110U << shift;
    }
    return rank;
}

/* The permutation that has this rank. */
void cubies_unrank(uint32_t rank, int count, uint8_t *pieces);

#endif
