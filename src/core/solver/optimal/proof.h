/* Raises a cube's lower bound one length at a time, until a solution of that length turns up. The
 * work on a length is split by its first turns, so that threads can share it and it can pause. */
#ifndef CORE_SOLVER_OPTIMAL_PROOF_H
#define CORE_SOLVER_OPTIMAL_PROOF_H

#include "core/solver/optimal/ida.h"

/* A plain value: a copy can be resumed. */
typedef struct {
    cubies cube;
    int lower_bound;   /* the length being searched */
    int prefix_length; /* how many first turns make a task */
    uint64_t next;     /* the first task not done */
    bool solved;
    turn_list solution;
    uint64_t probes;
} cube_proof;

cube_proof proof_start(const cubies *cube, int lower_bound);

/* Searches the current length until it is ruled out or solved, or until `pause_ns` if that is not
 * 0. */
rubik_status proof_advance(cube_proof *proof, const ida_tools *tools, int64_t pause_ns,
                           bool single_thread, progress_monitor *monitor);

#endif
