/* Phase 2 of the two-phase method: solving a cube of the subgroup without leaving it. */
#ifndef CORE_SOLVER_TWOPHASE_PHASE2_H
#define CORE_SOLVER_TWOPHASE_PHASE2_H

#include "core/solver/common/group.h"
#include "core/solver/common/thread_pool.h"

enum {
    PHASE2_TURN_COUNT = 10,
    PERM_COUNT = 40320, /* of the corners, and of the edges outside the E slice */
    SLICE_PERM_COUNT = 24,
    PHASE2_NEAR = 7,
    PHASE2_NEAR_BITS = 17,
    PHASE2_FRONTIER_BITS = 19
};

/* The move table and the pruning tables for a permutation of eight pieces. */
typedef struct {
    uint16_t turns[PERM_COUNT][PHASE2_TURN_COUNT];
    uint8_t distances[PERM_COUNT][SLICE_PERM_COUNT]; /* to solve them and the E slice */
    uint8_t own_distances[PERM_COUNT]; /* to solve them alone: weaker, but always in the cache */
} permutation_tables;

typedef struct {
    permutation_tables corners, edges;
    uint8_t slice_turns[SLICE_PERM_COUNT][PHASE2_TURN_COUNT];
    uint64_t near[1 << PHASE2_NEAR_BITS]; /* a Bloom filter of the cubes within PHASE2_NEAR */
} phase2_tables;

typedef struct {
    uint64_t near[1 << PHASE2_FRONTIER_BITS]; /* a Bloom filter for one turn more */
} phase2_frontier;

/* Fills zeroed memory. */
rubik_status phase2_make(phase2_tables *tables, const cube_group *group, progress_monitor *monitor);

/* Adds one part to memory that began zeroed. False if the monitor stopped it. */
bool phase2_make_frontier(phase2_frontier *frontier, const phase2_tables *tables, work_part part,
                          progress_monitor *monitor);

typedef struct {
    const phase2_tables *tables;
    const phase2_frontier *frontier; /* may be NULL */
    pool_worker *worker;
    uint32_t steps;     /* the turns that may be used, from phase2_steps() */
    int half_turn_cost; /* 1, or 2 to count quarter turns */
} phase2_tools;

uint32_t phase2_steps(turn_set turns);

typedef struct {
    int turns, cost;
    bool any_will_do; /* so no time goes to finding a cheaper one */
} phase2_limit;

/* In quarter turns a turn costs one and a half on average, and few solutions have more turns than
 * that gives. Those are not looked for. */
static inline phase2_limit phase2_limit_of(const phase2_tools *tools, int turns, int cost) {
    const int likely = tools->half_turn_cost == 1 || cost < 0 ? cost : (2 * cost + 2) / 3;
    return (phase2_limit){turns < likely ? turns : likely, .cost = cost};
}

/* Finds a cheap solution, in face turns the shortest, that begins with one of `first`, if there is
 * one within the limit. The cube's orientations are ignored. */
bool phase2_solve(const phase2_tools *tools, const cubies *cube, turn_set first, phase2_limit limit,
                  turn_list *solution);

#endif
