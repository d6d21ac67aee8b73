/* Lists the phase 1 solutions of one length for one cube. Each is some premoves, a searched prefix,
 * and a suffix from the endgame table.
 *
 * Premoves are made before the cube's own turns, and go at the solution's end: if P X A is solved,
 * then so is X A P. They give more phase 1 solutions of each length, which leaves more turns for
 * phase 2. */
#ifndef CORE_SOLVER_TWOPHASE_PHASE1_SEARCH_H
#define CORE_SOLVER_TWOPHASE_PHASE1_SEARCH_H

#include "core/solver/twophase/tables.h"

/* A task fixes the premoves and the prefix, except for their last few turns. */
enum { PHASE1_FREE_TURNS = 4, PHASE1_MAX_LENGTH = ENDGAME_DEPTH + 12 };

typedef struct {
    const cubies *cube;
    int length;   /* of the solutions; at ENDGAME_DEPTH, all the shorter ones come too */
    int premoves; /* how many of those turns are premoves */
    turn_list fixed;
    turn_set banned; /* whole faces that may not turn */
    /* If `counts_halves`, the premoves and the prefix have just so many half turns. */
    bool counts_halves;
    int halves;
    /* Gets the premoves, innermost first, and then the rest. Returns false to stop the task. */
    bool (*found)(void *context, const turn_list *turns);
    void *context;
} phase1_task;

void phase1_search(const two_phase_tools *tools, const phase1_task *task);

#endif
