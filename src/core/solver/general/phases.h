/* Short solutions to a step that is too large to search, as in Thistlethwaite's and Kociemba's
 * methods: each phase brings the cube to where fewer moves can finish. Which moves is derived from
 * the step. Ever longer first phases give shorter totals. */
#ifndef CORE_SOLVER_GENERAL_PHASES_H
#define CORE_SOLVER_GENERAL_PHASES_H

#include "core/solver/general/sweep.h"

/* Where solutions go. They may have moves that cancel. */
typedef struct {
    const int *to_beat; /* the length of the best so far */
    void (*offer)(void *context, const cube_move *moves, int count);
    void *context;
} solution_sink;

typedef struct {
    int count;       /* of phases; 0 if the moves have no subsets that would do */
    ida_sweep first; /* its step must be released */
} phase_search;

/* The step has one goal, which the cube can reach. */
rubik_status phases_start(phase_search *search, step_cache *cache, const search_step *step,
                          const cube_permutation *cube, progress_monitor *monitor);

bool phases_are_exhausted(const phase_search *search, int to_beat);

/* Goes on for one length of the first phase, or until `pause_ns`. */
rubik_status phases_advance(phase_search *search, const solution_sink *sink, int64_t pause_ns,
                            const table_allowance *allowance);

#endif
