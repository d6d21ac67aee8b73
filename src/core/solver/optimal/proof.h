/* IDA*: raises a cube's lower bound one length at a time, until a solution of that length turns up.
 * A length is split by its first turns, so that threads can share it and it can pause. */
#ifndef CORE_SOLVER_OPTIMAL_PROOF_H
#define CORE_SOLVER_OPTIMAL_PROOF_H

#include "core/solver/common/thread_pool.h"
#include "core/solver/kernel.h"

typedef struct {
    const cube_group *group;
    const solver_kernel *kernel;
    const pruning_table *pruning;
    const near_cubes *near;
} proof_tools;

/* A plain value: a copy can be resumed. To start one, set only the cube and the lower bound. */
typedef struct {
    cubies cube;
    int lower_bound;   /* the length being searched */
    int prefix_length; /* how many first turns make a task */
    uint64_t next;     /* the first task not done */
    bool solved;
    turn_list solution;
    uint64_t probes;
} cube_proof;

/* Searches the current length until it is ruled out or solved, or until `pause_ns` if that is not
 * 0. */
rubik_status proof_advance(cube_proof *proof, const proof_tools *tools, int64_t pause_ns,
                           bool single_thread, progress_monitor *monitor);

#endif
