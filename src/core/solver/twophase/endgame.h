/* The endgame table of phase 1: every way to finish it in up to seven turns, by the state that it
 * starts from. The search stops seven turns short and looks up the rest, which is the suffix.
 *
 * A half turn of R, L, F or B stays in the subgroup, so R and R' finish from the same states. One
 * entry stands for both, and for all four where it ends with opposite faces. */
#ifndef CORE_SOLVER_TWOPHASE_ENDGAME_H
#define CORE_SOLVER_TWOPHASE_ENDGAME_H

#include "core/solver/common/bloom.h"
#include "core/solver/common/monitor.h"
#include "core/solver/twophase/phase1_coords.h"

enum {
    ENDGAME_DEPTH = 7,
    ENDGAME_CAPACITY = 2208000, /* 1,957,810 entries, and room for sorting them */
    ENDGAME_BUCKET_BITS = 18,
    ENDGAME_TURN_BITS = 5,
    ENDGAME_FRONTIER_BITS = 20
};

typedef struct {
    phase1_tables phase1;
    uint64_t starts[1 << ENDGAME_BUCKET_BITS]; /* a Bloom filter of the keys; a word is a bucket */
    uint32_t buckets[(1 << ENDGAME_BUCKET_BITS) + 1]; /* where each one's entries begin */
    /* Each is a key, and above it the suffix as the key's symmetry sees it: each turn plus one, the
     * first lowest. */
    uint64_t entries[ENDGAME_CAPACITY];
} endgame_table;

static inline uint32_t endgame_key(uint64_t entry) {
    return entry & ((1U << PHASE1_KEY_BITS) - 1);
}

/* The frontier: a Bloom filter of the keys that are one turn farther out. */
typedef struct {
    uint64_t starts[1 << ENDGAME_FRONTIER_BITS];
} endgame_frontier;

/* Fills zeroed memory. */
rubik_status endgame_make(endgame_table *tables, const cube_group *group,
                          progress_monitor *monitor);

/* Adds one part to memory that began zeroed. False if the monitor stopped it. */
bool endgame_make_frontier(endgame_frontier *frontier, const endgame_table *tables,
                           const cube_group *group, work_part part, progress_monitor *monitor);

#endif
