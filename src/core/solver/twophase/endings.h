/* Every way to finish phase 1 in up to seven turns, filed by the state that it starts from. A
 * search for phase 1 stops seven turns short and looks up the rest.
 *
 * A half turn of R, L, F or B stays in the subgroup, so R and R' finish from the same states. One
 * entry stands for both, and for all four where it ends with opposite faces. */
#ifndef CORE_SOLVER_TWOPHASE_ENDINGS_H
#define CORE_SOLVER_TWOPHASE_ENDINGS_H

#include "core/solver/core/bloom.h"
#include "core/solver/core/watch.h"
#include "core/solver/twophase/phase1.h"

enum {
    ENDING_LENGTH = 7,
    ENDING_ROOM = 2208000, /* 1,957,810 entries, and room for sorting them */
    ENDING_BUCKET_BITS = 18,
    ENDING_TURN_BITS = 5,
    OUTSKIRTS_BITS = 20
};

typedef struct {
    phase1_tables phase1;
    uint64_t starts[1 << ENDING_BUCKET_BITS]; /* a Bloom filter of the keys; a word is a bucket */
    uint32_t buckets[(1 << ENDING_BUCKET_BITS) + 1]; /* where each one's entries begin */
    /* The key, and above it each turn plus one from the first on, as the key's symmetry sees it. */
    uint64_t entries[ENDING_ROOM];
} ending_tables;

static inline uint32_t ending_key(uint64_t entry) {
    return entry & ((1U << PHASE1_KEY_BITS) - 1);
}

/* A Bloom filter of the keys one turn farther out. */
typedef struct {
    uint64_t starts[1 << OUTSKIRTS_BITS];
} ending_outskirts;

/* Both fill zeroed memory. */
rubik_status endings_make(ending_tables *tables, const cube_group *group, solver_watch *watch);
rubik_status endings_make_outskirts(ending_outskirts *outskirts, const ending_tables *tables,
                                    const cube_group *group, solver_watch *watch);

#endif
