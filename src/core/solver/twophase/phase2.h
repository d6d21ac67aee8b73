/* Phase 2 of the two-phase method: solving a cube of the subgroup without leaving it. */
#ifndef CORE_SOLVER_TWOPHASE_PHASE2_H
#define CORE_SOLVER_TWOPHASE_PHASE2_H

#include "core/solver/core/crew.h"
#include "core/solver/core/group.h"

enum {
    PHASE2_TURN_COUNT = 10,
    ORDER_COUNT = 40320, /* of the corners, and of the edges outside the E slice */
    SLICE_ORDER_COUNT = 24,
    PHASE2_NEAR = 7,
    PHASE2_NEAR_BITS = 17,
    PHASE2_OUTSKIRTS_BITS = 19
};

/* The order of eight pieces. */
typedef struct {
    uint16_t turns[ORDER_COUNT][PHASE2_TURN_COUNT];
    uint8_t distances[ORDER_COUNT][SLICE_ORDER_COUNT]; /* to solve them and the E slice */
    uint8_t own_distances[ORDER_COUNT]; /* to solve them alone: weaker, but always in the cache */
} order_tables;

typedef struct {
    order_tables corners, edges;
    uint8_t slice_turns[SLICE_ORDER_COUNT][PHASE2_TURN_COUNT];
    uint64_t near[1 << PHASE2_NEAR_BITS]; /* a Bloom filter of the cubes within PHASE2_NEAR */
} phase2_tables;

typedef struct {
    uint64_t near[1 << PHASE2_OUTSKIRTS_BITS]; /* the same, for one turn more */
} phase2_outskirts;

/* Both fill zeroed memory. */
rubik_status phase2_make(phase2_tables *tables, const cube_group *group, solver_watch *watch);
rubik_status phase2_make_outskirts(phase2_outskirts *outskirts, const phase2_tables *tables,
                                   solver_watch *watch);

typedef struct {
    const phase2_tables *tables;
    const phase2_outskirts *outskirts; /* may be NULL */
    crew_member *member;
} phase2_tools;

/* Finds a shortest solution that begins with one of `first`, if there is one within `limit`. The
 * cube's spins are not looked at. */
bool phase2_solve(const phase2_tools *tools, const cubies *cube, turn_set first, int limit,
                  turn_list *solution);

#endif
