/* The two-phase method's two tables. The frontier table holds what is one turn beyond the main one.
 * It takes longer to make and only saves time, so a first search does without it. */
#ifndef CORE_SOLVER_TWOPHASE_TABLES_H
#define CORE_SOLVER_TWOPHASE_TABLES_H

#include "core/solver/kernel.h"
#include "core/solver/twophase/endgame.h"
#include "core/solver/twophase/phase2.h"

typedef struct {
    endgame_table endgame;
    phase2_tables phase2;
} two_phase_tables;

typedef struct {
    endgame_frontier endgame;
    phase2_frontier phase2;
} frontier_table;

enum { FRONTIER_PARTS = 64 }; /* when it is made gradually */

typedef struct {
    const cube_group *group;
    const solver_kernel *kernel;
    const two_phase_tables *tables;
    const frontier_table *frontier; /* may be NULL; the results are the same */
} two_phase_tools;

#endif
