/* The few operations that searches spend their time in, once in plain C and once with AVX2. Both
 * give the same results. */
#ifndef CORE_SOLVER_CORE_KERNEL_H
#define CORE_SOLVER_CORE_KERNEL_H

#include "core/solver/optimal/filter.h"

/* A cube on the way to a solution. */
typedef struct {
    cubies cube, inverse;
} cube_pair;

/* One turn of one of a batch of pairs, and what the filter has said of the result. */
typedef struct {
    uint8_t pair, turn;
    uint8_t cube_bound, inverse_bound;
} pair_step;

enum { LOCATE_AT_ONCE = 128 }; /* at most */

/* Finds the filter's slot for the cube that each step leads to, or for its inverse. */
typedef void kernel_locate(const distance_filter *filter, const cube_group *group,
                           const cube_pair *pairs, const pair_step *steps, size_t count,
                           filter_slot *slots);

typedef struct {
    const char *name;
    /* `product` may be `a` or `b`. */
    void (*multiply)(const cubies *a, const cubies *b, cubies *product);
    /* Makes the turns on `cube`, but gets only the pieces right, not their spins. */
    void (*permute)(const cube_group *group, const uint8_t *turns, int count, cubies *cube);
    kernel_locate *locate_cubes;
    kernel_locate *locate_inverses;
} solver_kernel;

const solver_kernel *kernel_portable(void);
/* NULL on a processor that lacks it. */
const solver_kernel *kernel_avx2(void);

#endif
