/* The coordinate that pairs all of a 4x4's edges at once: for each wing on one track, where its
 * partner is on the other. That is an even permutation of twelve.
 *
 * Eight symmetries keep the tracks and the turns. They also keep the four places of the M slice, so
 * those alone tell which symmetry gives the permutation that stands for the others. A value is that
 * permutation's number, and then the symmetry's. */
#ifndef CORE_SOLVER_BIG_PAIRING_H
#define CORE_SOLVER_BIG_PAIRING_H

#include "core/solver/big/big_coordinate.h"

extern const coordinate_kind pairing_kind;

enum {
    PAIRING_HEADS = 1538,  /* the partners of the M slice, but for symmetry */
    PAIRING_TAILS = 20160, /* and of the other eight places: half of 8! */
    PAIRING_COUNT = PAIRING_HEADS * PAIRING_TAILS
};

#endif
