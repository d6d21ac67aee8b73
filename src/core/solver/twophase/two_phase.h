/* Kociemba's two-phase method, as a search that can pause: it tries ever longer first phases, and
 * keeps each solution that is shorter than the best so far. */
#ifndef CORE_SOLVER_TWOPHASE_TWO_PHASE_H
#define CORE_SOLVER_TWOPHASE_TWO_PHASE_H

#include "core/solver/twophase/openings.h"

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
    int length;     /* of the first phases being tried */
    int premoves;   /* how many of their turns come at the solution's end */
    uint64_t next;  /* the first task not done */
    turn_list best; /* the caller may set a better one; its length is NO_SOLUTION at first */
} two_phase;

two_phase two_phase_start(const cube_group *group, const cubies *cube);

/* Whether longer first phases are too long to beat the best. */
bool two_phase_is_spent(const two_phase *search);

/* Goes on until the best is shorter, the search is spent, or `pause_ns` if that is not 0. Alone,
 * the solutions that it finds do not depend on timing. */
rubik_status two_phase_advance(two_phase *search, const two_phase_tools *tools, int64_t pause_ns,
                               bool alone, solver_watch *watch);

#endif
