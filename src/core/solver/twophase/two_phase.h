/* Kociemba's two-phase method, as a search that can pause: it tries ever longer phase 1 solutions,
 * and keeps each whole solution that is shorter than the best so far. */
#ifndef CORE_SOLVER_TWOPHASE_TWO_PHASE_H
#define CORE_SOLVER_TWOPHASE_TWO_PHASE_H

#include "core/solver/twophase/phase1_search.h"

/* All zeros is the usual: every face turns, and a half turn counts 1. */
typedef struct {
    turn_set banned; /* the turns of at most one face, for a robot with five arms */
    bool counts_quarters;
    int hurry_ms; /* if not 0, a first solution is wanted within about so long, even a poor one */
    int longest_phase1; /* if not 0, the search is exhausted beyond it */
    int longest_phase2; /* if not 0, in place of the usual */
    /* If not 0, it is exhausted by a round with more phase 1 solutions, as a cube that is nearly in
     * the subgroup has millions. It must run on a single thread. */
    uint64_t most_phase1_count;
    bool (*accepts)(void *context, const turn_list *solution); /* NULL accepts any */
    void *context;
} two_phase_rules;

/* The cube with one of its three axes upright, or the inverse of that. */
typedef struct {
    cubies cube;
    int symmetry;
    bool inverted;
    turn_set banned; /* as this variant sees them */
} cube_variant;

enum { NO_SOLUTION = MAX_TURNS + 1 };

typedef struct {
    two_phase_rules rules;
    cube_variant variants[6];
    int variant_count;
    int length;       /* of the phase 1 solutions being tried */
    int premoves;     /* how many of their turns come at the solution's end */
    int halves;       /* counting quarters: how many are half turns, but for those of the suffix */
    uint64_t tries;   /* phase 1 solutions that led to nothing, until there is a best */
    uint64_t next;    /* the first task not done */
    turn_list best;   /* the caller may set a better one; its length is NO_SOLUTION at first */
    int64_t begun_ns; /* when it first advanced */
    bool is_flooded;  /* past most_phase1_count */
} two_phase_search;

two_phase_search two_phase_start(const cube_group *group, const cubies *cube,
                                 two_phase_rules rules);

/* Whether phase 1 has become too long to beat the best. */
bool two_phase_is_exhausted(const two_phase_search *search);

/* Goes on until the best is shorter, the search is exhausted, or `pause_ns` if that is not 0. On a
 * single thread, the solutions that it finds do not depend on timing. */
rubik_status two_phase_advance(two_phase_search *search, const two_phase_tools *tools,
                               int64_t pause_ns, bool single_thread, progress_monitor *monitor);

/* Whether the cube has a solution of at most `length` turns, which may be up to 10. */
rubik_status two_phase_is_within(const two_phase_tools *tools, const cubies *cube, int length,
                                 progress_monitor *monitor, bool *is_within);

/* Looks for a phase 1 solution of this length, which is a domino reduction. At ENDGAME_DEPTH it
 * gives the shortest of that length or less. */
bool two_phase_reduce(const two_phase_tools *tools, const cubies *cube, int length,
                      turn_list *turns);

#endif
