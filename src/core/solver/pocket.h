/* The 2x2, or Pocket Cube, solved by a table of every state's distance. U, R and F turns leave the
 * corner in DBL alone, so they reach each state once, however the cube is held. */
#ifndef CORE_SOLVER_POCKET_H
#define CORE_SOLVER_POCKET_H

#include "core/base/random.h"
#include "core/solver/common/group.h"
#include "core/solver/common/monitor.h"

enum { POCKET_TURN_COUNT = 9, POCKET_PERM_COUNT = 5040, POCKET_TWIST_COUNT = 729 };

/* No 2x2 needs more turns. */
enum { POCKET_LONGEST = 11 };

typedef struct {
    uint16_t perm_turns[POCKET_PERM_COUNT][POCKET_TURN_COUNT];
    uint16_t twist_turns[POCKET_TWIST_COUNT][POCKET_TURN_COUNT];
    /* Two bits a state: its distance modulo 3, which is enough to tell which neighbour is
     * nearer. */
    uint8_t distances[POCKET_PERM_COUNT][(POCKET_TWIST_COUNT + 3) / 4];
} pocket_table;

/* Fills zeroed memory. */
rubik_status pocket_make(pocket_table *table, const cube_group *group, progress_monitor *monitor);

/* A shortest solution. The corner in DBL must be solved. */
turn_list pocket_solve(const pocket_table *table, const cubies *cube);

/* Any solution of exactly POCKET_LONGEST turns, none of which merge. Every cube that is at least
 * four turns from solved has one. */
turn_list pocket_solve_padded(const pocket_table *table, const cubies *cube, random_source *random);

#endif
