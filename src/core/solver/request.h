/* What a caller asks of the solvers. */
#ifndef CORE_SOLVER_REQUEST_H
#define CORE_SOLVER_REQUEST_H

#include "core/cube/problem.h"

#include <rubik/rubik.h>

/* A 2x2 or 3x3 this near to solved always gets a shortest plan. */
enum { SOLVER_MAX_EXACT_DISTANCE = 10 };

static inline int solver_exact_distance(int size) {
    return size < BIG_CUBE_SIZE ? SOLVER_MAX_EXACT_DISTANCE : BIG_EXACT_DISTANCE;
}

/* How long a search with no limit given may take. */
enum { SOLVER_USUAL_TIME_MS = 1000 };

/* How a long call shares the machine, reports its progress and is stopped. */
typedef struct {
    int threads;       /* 0: all cores */
    bool low_priority; /* the work is done on other threads, which give way to everything else */
    rubik_progress_callback progress; /* may be NULL; returning false cancels within 50 ms */
    void *context;                    /* for every callback of the call */
} solver_effort;

/* With no limit set, a search goes on until its plan is proven shortest. If the last search that
 * stopped in the middle of a length was of the same cube, this one resumes it.
 *
 * Only a near big cube can be proven. For any other, `prove_shortest` is RUBIK_LIMIT_NOT_MET, the
 * search ends by itself when it is as wide as it can be, and `may_make` makes the tables of its
 * size. */
typedef struct {
    /* What is known already, so that it is not found again: a plan that solves this cube, with its
     * lower bound, or a lower bound alone. A plan that does not solve the cube is ignored, but a
     * bound is trusted: one that is too high gives a false "shortest". */
    const cube_plan *known;
    int lower_bound;

    int target_length;   /* if not 0, stop at a plan this short, or on proof that there is none */
    bool prove_shortest; /* a plan within that length does not stop it */
    int time_ms;         /* if not 0, stop after this long, but never without a plan */
    bool may_make;       /* make the default tables if the proof is slow without them */
    /* For a big cube, in place of a length and a time: a fixed effort, with no clock. */
    bool usual_limits;

    /* Called with each shorter plan and each higher lower bound, on the calling thread. The first
     * plan is the shortest for a cube within 10 moves of solved. May be NULL. */
    void (*improved)(void *context, const cube_plan *plan);
    solver_effort effort;
} solver_request;

/* The same for any problem. Lengths are in its metric. */
typedef struct {
    int target_length;
    bool prove_shortest;
    int time_ms;
    bool may_make;     /* make large tables if the proof is slow without them */
    bool usual_limits; /* in place of a length and a time: a good plan, in a second or less */

    /* Either may be NULL. Both are called on the calling thread. */
    void (*improved)(void *context, const goal_plan *plan);
    /* Hears of every shortest plan, or of every one within `target_length`. False cancels. */
    bool (*each)(void *context, const goal_plan *plan);
    solver_effort effort;
} goal_request;

#endif
