/* A Bloom filter of the whole cubes within a few turns of solved. The pruning table cannot see half
 * turns, so without this a cube made of them would be searched to the last turn. */
#ifndef CORE_SOLVER_OPTIMAL_NEAR_CUBES_H
#define CORE_SOLVER_OPTIMAL_NEAR_CUBES_H

#include "core/solver/common/bloom.h"
#include "core/solver/common/group.h"
#include "core/solver/common/monitor.h"

#include <string.h>

enum { NEAR_CUBES_DEPTH = 5, NEAR_CUBES_BITS = 17 };

typedef struct {
    uint64_t words[1 << NEAR_CUBES_BITS];
} near_cubes;

/* Fills zeroed memory. */
rubik_status near_cubes_make(near_cubes *near, const cube_group *group, progress_monitor *monitor);

static inline bloom_filter near_cubes_filter(const near_cubes *near) {
    return (bloom_filter){near->words, NEAR_CUBES_BITS};
}

static inline uint64_t near_cubes_key(const cubies *cube) {
    uint64_t words[3]; /* the rest is spare */
    memcpy(words, cube->at, sizeof words);
    uint64_t key = 0;
    for (int i = 0; i < 3; i++) {
        key = bloom_hash(key ^ words[i]);
        key ^= key >> 32;
    }
    return key;
}

#endif
