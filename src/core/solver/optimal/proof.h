/* Raises a cube's lower bound one length at a time, until a solution of that length turns up. A
 * long length is split into tasks, so that threads can share it and it can pause. */
#ifndef CORE_SOLVER_OPTIMAL_PROOF_H
#define CORE_SOLVER_OPTIMAL_PROOF_H

#include "core/solver/optimal/ida.h"

/* A plain value: a copy can be resumed. To start one, set only the cube and the lower bound. */
typedef struct {
    cubies cube;
    int lower_bound;     /* the length being searched */
    pruning_shape shape; /* of the table that numbered its tasks; with another, it starts again */
    uint64_t next;       /* the first task not done */
    bool wants_longer;   /* a solution of one turn more would be of use too */
    bool solved;
    turn_list solution; /* if it is not solved, perhaps such a one; if none, of length 0 */
    uint64_t probes;
} cube_proof;

/* Searches the current length until it is ruled out, until there is a solution, or until `pause_ns`
 * if that is not 0. */
rubik_status proof_advance(cube_proof *proof, const proof_tools *tools, int64_t pause_ns,
                           bool single_thread, progress_monitor *monitor);

/* Roughly how long one thread takes to rule out a length. */
double proof_seconds(pruning_shape shape, int length);

#endif
