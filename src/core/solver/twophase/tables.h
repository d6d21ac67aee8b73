/* The two-phase method's two tables. The second holds what is one turn beyond the first: it takes
 * longer to make and only saves time, so a first search does without it. */
#ifndef CORE_SOLVER_TWOPHASE_TABLES_H
#define CORE_SOLVER_TWOPHASE_TABLES_H

#include "core/solver/twophase/endings.h"
#include "core/solver/twophase/phase2.h"

typedef struct {
    ending_tables endings;
    phase2_tables phase2;
} two_phase_tables;

typedef struct {
    ending_outskirts endings;
    phase2_outskirts phase2;
} outskirts_table;

#endif
