/* Kociemba's two-phase method, as a search that can pause: it tries ever longer phase 1 solutions,
 * and keeps each whole solution that is shorter than the best so far. */
#ifndef CORE_SOLVER_TWOPHASE_TWO_PHASE_H
#define CORE_SOLVER_TWOPHASE_TWO_PHASE_H

#include "core/solver/twophase/phase1_search.h"

/* The cube with one of its three axes upright, or the inverse of that. */
typedef struct {
    cubies cube;
    int symmetry;
    bool inverted;
} cube_variant;

enum { NO_SOLUTION = PLAN_MAX_MOVES + 1 };

typedef struct {
    cube_variant variants[6];
    int variant_count;
    int length;     /* of the phase 1 solutions being tried */
    int premoves;   /* how many of their turns come at the solution's end */
    uint64_t next;  /* the first task not done */
    turn_list best; /* the caller may set a better one; its length is NO_SOLUTION at first */
} two_phase_search;

two_phase_search two_phase_start(const cube_group *group, const cubies *cube);

/* Whether phase 1 has become too long to beat the best. */
bool two_phase_is_exhausted(const two_phase_search *search);

/* Goes on until the best is shorter, the search is exhausted, or `pause_ns` if that is not 0. On a
 * single thread, the solutions that it finds do not depend on timing. */
rubik_status two_phase_advance(two_phase_search *search, const two_phase_tools *tools,
                               int64_t pause_ns, bool single_thread, progress_monitor *monitor);

/* Whether the cube has a solution of at most `length` turns, which may be up to 10. */
rubik_status two_phase_is_within(const two_phase_tools *tools, const cubies *cube, int length,
                                 progress_monitor *monitor, bool *is_within);

#endif
