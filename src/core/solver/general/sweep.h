/* IDA* for any step: it lists the sequences of one length that do the step, and then those of the
 * next. A length is split by its first moves, so that threads can share it and it can pause. */
#ifndef CORE_SOLVER_GENERAL_SWEEP_H
#define CORE_SOLVER_GENERAL_SWEEP_H

#include "core/solver/general/step_tables.h"

enum { SWEEP_MAX_LENGTH = 250 };

typedef struct {
    search_step *step;
    cube_permutation cube;
    bool wants_every; /* also those that have a cheaper spelling, or a later one */

    int length;        /* the one being searched; above SWEEP_MAX_LENGTH if none is left */
    int stride;        /* 2 if only every other length can have a solution */
    int prefix_length; /* how many first moves make a task */
    uint64_t next;     /* the first task not done */
    int tier;          /* that the counts of nodes are for */
    double nodes, expected_nodes; /* of this length */

    const goal_heuristic *located_by; /* the tables that the next two are for */
    heuristic_state root;
    int root_bound;
} ida_sweep;

/* `lower_bound` is what is known already. */
ida_sweep sweep_start(search_step *step, const cube_permutation *cube, int lower_bound);

typedef struct {
    /* Gets each sequence that ends in one of the step's masks, and the cube that it makes; the
     * later stages are left to it. One thread calls it at a time. False stops the sweep, which may
     * not then go on. */
    bool (*found)(void *context, const cube_move *moves, int count, const cube_permutation *end);
    void *context;
    int64_t pause_ns; /* 0 for never */
    bool single_thread;
    table_allowance allowance;
} sweep_order;

/* Raises the length to the tables' bound for the cube if it is below that. Otherwise searches it,
 * until it is done, paused or stopped. */
rubik_status sweep_advance(ida_sweep *sweep, const sweep_order *order);

/* Roughly how long one thread takes to get past this length, with the tables that there are. */
double sweep_seconds(const ida_sweep *sweep, int length);

#endif
