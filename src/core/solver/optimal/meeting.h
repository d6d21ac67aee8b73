/* Meeting in the middle. A solution is an opening and then as many turns as a filter is deep. After
 * the opening, the inverse's coset is therefore in the filter, and it is that of a path: the
 * opening backwards, followed by the inverse of the cube. So all paths are tried, class by class,
 * and IDA* gets only the few openings that pass. */
#ifndef CORE_SOLVER_OPTIMAL_MEETING_H
#define CORE_SOLVER_OPTIMAL_MEETING_H

#include "core/solver/optimal/ida.h"

/* The depth of the filter that is quickest for this length: the table's, or one more, whose runs
 * are made as they are needed. It is 0 if IDA* alone is quicker. */
int meeting_depth(pruning_shape shape, int length);

/* Roughly how long one thread takes over a length at that depth. */
double meeting_seconds(pruning_shape shape, int length, int depth);

/* What threads share. */
typedef struct {
    const proof_tools *tools;
    cubies cube;
    int length, depth;
    /* A path that passes also serves one turn more, if that is a half turn. So two in five of the
     * solutions that are one longer can be had for little. It starts false. */
    bool tries_longer;
    cube_pair inverses[SYMMETRY_COUNT]; /* the cube's inverse, as each symmetry sees it */
    uint64_t distinct;                  /* a bit for each that sees it as no earlier one does */
} meeting_plan;

void meeting_plan_init(meeting_plan *plan, const proof_tools *tools, const cubies *cube, int length,
                       int depth);

/* Takes tasks, each a class, until there are none or it finds a solution. A longer one leaves no
 * task unfinished. Adds its look-ups to `probes`. */
bool meeting_work(const meeting_plan *plan, pool_worker *worker, turn_list *solution,
                  uint64_t *probes);

#endif
