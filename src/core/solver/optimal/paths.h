/* Goes through all paths of some length, one class at a time, by adding suffixes to those that the
 * pruning table lists. A class's paths all look at one run of the filter, which fits the cache. */
#ifndef CORE_SOLVER_OPTIMAL_PATHS_H
#define CORE_SOLVER_OPTIMAL_PATHS_H

#include "core/solver/common/thread_pool.h"
#include "core/solver/kernel.h"

/* About how many paths a walk of this length visits, over all slicings. */
double paths_count(int length);

/* What makes a whole path of a listed one: it is seen through a symmetry, and a suffix follows.
 * Only the longest listed paths get a suffix. */
typedef struct {
    const cube_symmetry *symmetry;
    uint8_t suffix_backwards[GODS_NUMBER];
    uint8_t suffix_length;
    uint8_t cube; /* which of the walk's comes after it */
} path_frame;

turn_list path_turns(const path_frame *frame, const listed_path *path);

typedef struct {
    const path_frame *frame;
    const listed_path *paths; /* each stands for its twins too */
    const uint32_t *hashes;   /* of the cosets that they lead to, followed by the cube */
    size_t count;
} path_batch;

typedef struct {
    const pruning_table *pruning;
    const cube_group *group;
    const solver_kernel *kernel;
    pool_worker *worker;
    bool (*visit)(void *context, const path_batch *batch); /* false stops the walk */
    void *context;
} path_walker;

/* Visits every path of up to `length` turns that, followed by one of the cubes, leads to the
 * representative of the class. `chosen` has a bit for each cube that counts. False if it was
 * stopped, by a visit or by the pool. */
bool paths_walk(const path_walker *walker, unsigned slicing_class, const cube_pair *cubes,
                uint64_t chosen, int length);

#endif
