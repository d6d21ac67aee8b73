#include "solver/twophase/phase2.h"

#include "solver/twophase/bloom.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLICE_EDGE = E_SLICE << FAMILY_SHIFT, ALL_STEPS = (1 << PHASE2_TURN_COUNT) - 1 };

/* Here a step is one of these ten turns: U, U2, U', R2, F2, D, D2, D', L2 and B2. */
static const uint8_t step_turns[PHASE2_TURN_COUNT] = {0, 1, 2, 4, 7, 9, 10, 11, 13, 16};
/* turns_after(), in steps. */
static const uint16_t steps_after[PHASE2_TURN_COUNT] = {0x3F8, 0x3F8, 0x3F8, 0x3F7, 0x3EF,
                                                        0x318, 0x318, 0x318, 0x2F7, 0x1EF};

typedef struct {
    uint32_t corners, edges, slice;
} phase2_state;

static inline phase2_state stepped(const phase2_tables *tables, phase2_state state, int step) {
    return (phase2_state){tables->corners.turns[state.corners][step],
                          tables->edges.turns[state.edges][step],
                          tables->slice_turns[state.slice][step]};
}

static inline uint64_t key_of(phase2_state state) {
    return (uint64_t)state.slice << 32 | state.edges << 16 | state.corners;
}

/* ---- Making the tables ---- */

static uint32_t order_after(const uint8_t *pieces, int count, const uint8_t *turn) {
    uint8_t turned[CORNER_COUNT];
    for (int place = 0; place < count; place++) {
        turned[place] = pieces[turn[place] & 7];
    }
    return order_rank(turned, count);
}

static void make_turns(phase2_tables *tables, const cube_group *group) {
    uint8_t pieces[CORNER_COUNT];
    for (uint32_t order = 0; order < ORDER_COUNT; order++) {
        order_unrank(order, 8, 0, pieces);
        for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
            const uint8_t *turn = group->turns[step_turns[step]].at;
            tables->corners.turns[order][step] =
                (uint16_t)order_after(pieces, 8, turn + FIRST_CORNER);
            tables->edges.turns[order][step] = (uint16_t)order_after(pieces, 8, turn);
        }
    }
    for (uint32_t order = 0; order < SLICE_ORDER_COUNT; order++) {
        order_unrank(order, 4, 0, pieces);
        for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
            tables->slice_turns[order][step] = (uint8_t)order_after(
                pieces, 4, group->turns[step_turns[step]].at + FIRST_SLICE_EDGE);
        }
    }
}

/* A breadth-first search that treats the 24 slice orders as the bits of one word. */
typedef struct {
    uint32_t stepped_bytes[PHASE2_TURN_COUNT][3][256];
    uint32_t reached[ORDER_COUNT], frontier[ORDER_COUNT], next[ORDER_COUNT];
} order_flood;

static void prepare_flood(order_flood *flood, const phase2_tables *tables) {
    for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
        for (int slice = 0; slice < SLICE_ORDER_COUNT; slice++) {
            uint32_t *images = flood->stepped_bytes[step][slice / 8];
            const int bit = 1 << slice % 8;
            for (int lower = 0; lower < bit; lower++) {
                images[bit + lower] = images[lower] | 1U << tables->slice_turns[slice][step];
            }
        }
    }
}

/* Moves the frontier out to `distance`. False if nothing is that far. */
static bool spread(order_flood *flood, order_tables *orders, int distance) {
    for (int order = 0; order < ORDER_COUNT; order++) {
        const uint32_t slices = flood->frontier[order];
        for (int step = 0; slices != 0 && step < PHASE2_TURN_COUNT; step++) {
            flood->next[orders->turns[order][step]] |=
                flood->stepped_bytes[step][0][slices & 255] |
                flood->stepped_bytes[step][1][slices >> 8 & 255] |
                flood->stepped_bytes[step][2][slices >> 16];
        }
    }
    uint32_t any = 0;
    for (int order = 0; order < ORDER_COUNT; order++) {
        uint32_t slices = flood->next[order] & ~flood->reached[order];
        flood->frontier[order] = slices;
        flood->reached[order] |= slices;
        any |= slices;
        while (slices != 0) {
            orders->distances[order][take_lowest(&slices)] = (uint8_t)distance;
        }
    }
    return any != 0;
}

static bool make_distances(order_flood *flood, order_tables *orders, solver_watch *watch) {
    memset(flood->reached, 0, sizeof flood->reached);
    memset(flood->next, 0, sizeof flood->next);
    flood->reached[0] = flood->frontier[0] = 1;
    for (int distance = 1; spread(flood, orders, distance); distance++) {
        if (!watch_goes_on(watch)) {
            return false;
        }
    }
    return true;
}

static bool mark_near(phase2_tables *tables, phase2_state state, uint32_t steps, int left,
                      solver_watch *watch) {
    while (steps != 0) {
        const int step = take_lowest(&steps);
        const phase2_state next = stepped(tables, state, step);
        bloom_add(tables->near, PHASE2_NEAR_BITS, key_of(next));
        if (left > 1 && !mark_near(tables, next, steps_after[step], left - 1, watch)) {
            return false;
        }
    }
    return left != 5 || watch_goes_on(watch);
}

rubik_status phase2_make(phase2_tables *tables, const cube_group *group, solver_watch *watch) {
    order_flood *flood = calloc(1, sizeof *flood);
    if (flood == NULL) {
        return RUBIK_NO_MEMORY;
    }
    make_turns(tables, group);
    prepare_flood(flood, tables);
    const phase2_state solved = {0};
    bloom_add(tables->near, PHASE2_NEAR_BITS, key_of(solved));
    const bool made = make_distances(flood, &tables->corners, watch) &&
                      make_distances(flood, &tables->edges, watch) &&
                      mark_near(tables, solved, ALL_STEPS, PHASE2_NEAR, watch);
    free(flood);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}

/* ---- Searching ---- */

static inline bool may_solve(const phase2_tables *tables, phase2_state state, int limit) {
    if (limit <= PHASE2_NEAR && !bloom_has(tables->near, PHASE2_NEAR_BITS, key_of(state))) {
        return false;
    }
    return (tables->corners.distances[state.corners][state.slice] <= limit) &
           (tables->edges.distances[state.edges][state.slice] <= limit);
}

/* Adds at most `limit` turns that solve the state. */
static bool descend(const phase2_tables *tables, phase2_state state, uint32_t steps, int limit,
                    crew_member *member, turn_list *turns) {
    if (key_of(state) == 0) {
        return true;
    }
    if (limit > PHASE2_NEAR + 3 && !crew_goes_on(member)) {
        return false;
    }
    /* All the look-ups come before any branch on them, so that their waits overlap. */
    uint32_t hopeful = 0;
    while (steps != 0) {
        const int step = take_lowest(&steps);
        hopeful |= (uint32_t)may_solve(tables, stepped(tables, state, step), limit - 1) << step;
    }
    while (hopeful != 0) {
        const int step = take_lowest(&hopeful);
        turns->turns[turns->length++] = step_turns[step];
        if (descend(tables, stepped(tables, state, step), steps_after[step], limit - 1, member,
                    turns)) {
            return true;
        }
        turns->length--;
    }
    return false;
}

bool phase2_solve(const phase2_tables *tables, const cubies *cube, turn_set first, int limit,
                  crew_member *member, turn_list *solution) {
    phase2_state state = {.corners = order_rank(cube->at + FIRST_CORNER, 8),
                          .slice = order_rank(cube->at + FIRST_SLICE_EDGE, 4)};
    if (tables->corners.distances[state.corners][state.slice] > limit) {
        return false; /* as most do, before their edges are worked out */
    }
    state.edges = order_rank(cube->at, 8);
    uint32_t steps = 0;
    for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
        steps |= (first >> step_turns[step] & 1) << step;
    }
    bool found = false;
    for (turn_list turns = {0};
         may_solve(tables, state, limit) && descend(tables, state, steps, limit, member, &turns);
         turns.length = 0) {
        *solution = turns;
        found = true;
        limit = turns.length - 1;
    }
    return found;
}
