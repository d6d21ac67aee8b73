/* The coordinates of phase 1, and their move tables. Phase 1 ends in the subgroup <U, D, R2, L2,
 * F2, B2>, where no piece is twisted or flipped and the E slice has its own edges. */
#ifndef CORE_SOLVER_TWOPHASE_PHASE1_COORDS_H
#define CORE_SOLVER_TWOPHASE_PHASE1_COORDS_H

#include "core/solver/common/group.h"

enum { FLIP_COUNT = 2048, SLICE_COUNT = 495, PHASE1_KEY_BITS = 28 };

typedef struct {
    uint16_t twist, flip, slice;
} phase1_state;

typedef struct {
    uint16_t twist_turns[TWIST_COUNT][TURN_COUNT];
    uint16_t flip_turns[FLIP_COUNT][TURN_COUNT];
    uint16_t slice_turns[SLICE_COUNT][TURN_COUNT];
    uint16_t slice_numbers[1 << EDGE_COUNT]; /* by the set of places that E edges are in */

    /* Twists fall into classes under the 16 symmetries that keep the axis. */
    uint16_t twist_sym_coords[TWIST_COUNT]; /* class << 4 | a symmetry to its representative */
    uint16_t twist_symmetries[TWIST_COUNT]; /* a bit for each such symmetry */
    /* A symmetry's effect on flips depends on where the E edges are, but only by an exclusive or.
     * So flip_images ^ slice_images is the image's slice * FLIP_COUNT + flip. */
    uint16_t flip_images[FLIP_COUNT][AXIAL_SYMMETRY_COUNT];
    uint32_t slice_images[SLICE_COUNT][AXIAL_SYMMETRY_COUNT];
} phase1_tables;

void phase1_tables_init(phase1_tables *tables, const cube_group *group);

phase1_state phase1_state_of(const phase1_tables *tables, const cubies *cube);

static inline phase1_state phase1_turned(const phase1_tables *tables, phase1_state state,
                                         int turn) {
    return (phase1_state){tables->twist_turns[state.twist][turn],
                          tables->flip_turns[state.flip][turn],
                          tables->slice_turns[state.slice][turn]};
}

/* Several symmetries may take a twist to its representative, and searches use this one. Tables must
 * hold the key under each of them. */
static inline int phase1_symmetry(const phase1_tables *tables, phase1_state state) {
    return tables->twist_sym_coords[state.twist] & (AXIAL_SYMMETRY_COUNT - 1);
}

static inline uint32_t phase1_key(const phase1_tables *tables, phase1_state state, int symmetry) {
    return (uint32_t)(tables->twist_sym_coords[state.twist] >> 4) << 20 |
           (tables->slice_images[state.slice][symmetry] ^
            tables->flip_images[state.flip][symmetry]);
}

#endif
