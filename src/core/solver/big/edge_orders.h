/* Coordinates that say in what order edge pieces lie. */
#ifndef CORE_SOLVER_BIG_EDGE_ORDERS_H
#define CORE_SOLVER_BIG_EDGE_ORDERS_H

#include "core/solver/big/big_coordinate.h"

/* The parity of the wings, which is even on a reduced cube. */
extern const coordinate_kind wing_parity_kind;
/* That of the corners and of a 4x4's edges together, likewise. */
extern const coordinate_kind edge_parity_kind;

/* Where four edges are on each of two tracks, and which is which. It reads those of the E slice. */
extern const coordinate_kind four_pairs_kind;
enum { FOUR_PLACES = 495, FOUR_ORDERS = 24, FOUR_PAIRS = FOUR_PLACES * FOUR_PLACES * FOUR_ORDERS };

/* Adds to `indexes` its value for every choice of four edges. */
void four_pairs_read_all(const big_coordinate *coordinate, const piece_source *source,
                         uint32_t indexes[FOUR_PLACES]);

/* Which is which on two tracks, for the eight edges of U and D. */
extern const coordinate_kind eight_pairs_kind;
enum { EIGHT_PAIRS = 40320 };

/* For each place on the first track, where that edge is on the second. */
void edge_partners(const piece_source *source, const edge_track tracks[2],
                   uint8_t partners[EDGE_COUNT]);

#endif
