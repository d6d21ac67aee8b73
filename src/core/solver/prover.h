/* The exhaustive search of a problem: it takes all its starts through one length after another, so
 * the first solution that it finds is a shortest. */
#ifndef CORE_SOLVER_PROVER_H
#define CORE_SOLVER_PROVER_H

#include "core/solver/general/sweep.h"
#include "core/solver/search_tables.h"

typedef struct {
    int start; /* its index in the list */
    ida_sweep sweep;
} prover_lane;

typedef struct {
    search_tables *tables;
    start_list *starts;
    int count; /* of the starts that can reach their goal */
    prover_lane *lanes;
    double index; /* about how many cubes the goal tells apart */

    /* Gets each solution. False stops the prover for good. */
    bool (*found)(void *context, int start, const cube_move *moves, int count);
    void *context;
    bool wants_every;
    bool may_make; /* the largest tables */
} goal_prover;

/* Set `tables`, `starts` and the last four fields first. It takes from each start's key the
 * rotations that cannot be reached. It must be closed whatever the result. */
rubik_status prover_open(goal_prover *prover, rubik_error *error);
void prover_close(goal_prover *prover);

/* No solution is shorter, but for those that were found. */
int prover_bound(const goal_prover *prover);

/* Roughly how long it takes to get past this length, with better tables if they would pay. */
double prover_seconds(const goal_prover *prover, int length);

/* Goes on for one length of one start, or until `pause_ns` if that is not 0. */
rubik_status prover_advance(goal_prover *prover, int64_t pause_ns, bool single_thread,
                            rubik_error *error);

#endif
