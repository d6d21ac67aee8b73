/* Lists the first phases of one length for one cube. A first phase is some premoves, an opening
 * and a looked-up ending.
 *
 * Premoves are made before the cube's own turns, and go at the solution's end: if P X A is solved,
 * then so is X A P. They give more first phases of each length, which leaves more turns for
 * phase 2. */
#ifndef CORE_SOLVER_TWOPHASE_OPENINGS_H
#define CORE_SOLVER_TWOPHASE_OPENINGS_H

#include "core/solver/core/kernel.h"
#include "core/solver/twophase/tables.h"

/* A task fixes all the premoves and the opening but their last few turns. */
enum { OPENING_FREE_TURNS = 4, LONGEST_PHASE_1 = ENDING_LENGTH + 12 };

typedef struct {
    const cube_group *group;
    const solver_kernel *kernel;
    const two_phase_tables *tables;
    const outskirts_table *outskirts; /* may be NULL; the results are the same */
} two_phase_tools;

typedef struct {
    const cubies *cube;
    int length;   /* of the first phases; at ENDING_LENGTH, all the shorter ones come too */
    int premoves; /* how many of their turns are */
    turn_list fixed;
    /* Gets the premoves, innermost first, and then the rest. Returns false to stop the task. */
    bool (*found)(void *context, const turn_list *turns);
    void *context;
} opening_task;

void openings_list(const two_phase_tools *tools, const opening_task *task);

#endif
