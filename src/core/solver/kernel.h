/* The few operations that searches spend their time in, in plain C, with AVX2 and with
 * WebAssembly's vectors. All give the same results. */
#ifndef CORE_SOLVER_KERNEL_H
#define CORE_SOLVER_KERNEL_H

#include "core/solver/optimal/pruning.h"

/* A node of the optimal search. */
typedef struct {
    cubies cube, inverse;
} cube_pair;

/* A turn of one pair in a batch, and the pruning table's bounds for the result. */
typedef struct {
    uint8_t pair, turn;
    uint8_t cube_bound, inverse_bound;
} pair_step;

enum { LOCATE_AT_ONCE = 128 }; /* at most */

/* Finds the pruning table's slot for the cube that each step leads to, or for its inverse. */
typedef void kernel_locate(const pruning_table *pruning, const cube_group *group,
                           const cube_pair *pairs, const pair_step *steps, size_t count,
                           pruning_slot *slots);

/* Writes BLOCK_SIZE hashes for each block. */
typedef void kernel_hash(const coset_hash_map *map, const coset_block *blocks, size_t count,
                         uint32_t *hashes);

typedef struct {
    const char *name;
    /* `product` may be `a` or `b`. */
    void (*multiply)(const cubies *a, const cubies *b, cubies *product);
    /* Makes the turns on `cube`. Only the permutation comes out right, not the orientations. */
    void (*permute)(const cube_group *group, const uint8_t *turns, int count, cubies *cube);
    kernel_locate *locate_cubes;
    kernel_locate *locate_inverses;
    kernel_hash *hash_blocks;
} solver_kernel;

const solver_kernel *kernel_portable(void);

/* Each of these is there only on its own kind of processor. */
const solver_kernel *kernel_avx2(void);
const solver_kernel *kernel_simd128(void);

/* The best that this processor can run. */
const solver_kernel *kernel_fastest(void);

#endif
