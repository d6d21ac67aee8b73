#include "core/solver/twophase/phase2.h"

#include "core/solver/common/bloom.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_SLICE_EDGE = E_SLICE << ORBIT_SHIFT, ALL_STEPS = (1 << PHASE2_TURN_COUNT) - 1 };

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

static uint32_t rank_after(const uint8_t *pieces, int count, const uint8_t *turn) {
    uint8_t turned[CORNER_COUNT];
    for (int place = 0; place < count; place++) {
        turned[place] = pieces[turn[place] & 7];
    }
    return cubies_rank(turned, count);
}

static HOT_LOOP void make_turns_of(phase2_tables *tables, const cube_group *group, uint32_t perm) {
    uint8_t pieces[CORNER_COUNT];
    cubies_unrank(perm, 8, pieces);
    for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
        const uint8_t *turn = group->turns[step_turns[step]].at;
        tables->corners.turns[perm][step] = (uint16_t)rank_after(pieces, 8, turn + FIRST_CORNER);
        tables->edges.turns[perm][step] = (uint16_t)rank_after(pieces, 8, turn);
    }
}

static bool make_turns(phase2_tables *tables, const cube_group *group, progress_monitor *monitor) {
    for (uint32_t perm = 0; perm < PERM_COUNT; perm++) {
        make_turns_of(tables, group, perm);
        if (perm % 4096 == 0 && !monitor_poll(monitor)) {
            return false;
        }
    }
    uint8_t pieces[CORNER_COUNT];
    for (uint32_t perm = 0; perm < SLICE_PERM_COUNT; perm++) {
        cubies_unrank(perm, 4, pieces);
        for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
            tables->slice_turns[perm][step] = (uint8_t)rank_after(
                pieces, 4, group->turns[step_turns[step]].at + FIRST_SLICE_EDGE);
        }
    }
    return true;
}

/* A breadth-first search that treats the 24 slice permutations as the bits of one word. */
typedef struct {
    uint32_t stepped_bytes[PHASE2_TURN_COUNT][3][256];
    uint32_t reached[PERM_COUNT], current[PERM_COUNT], next[PERM_COUNT];
} permutation_bfs;

static void prepare_bfs(permutation_bfs *bfs, const phase2_tables *tables) {
    for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
        for (int slice = 0; slice < SLICE_PERM_COUNT; slice++) {
            uint32_t *images = bfs->stepped_bytes[step][slice / 8];
            const int bit = 1 << slice % 8;
            for (int lower = 0; lower < bit; lower++) {
                images[bit + lower] = images[lower] | 1U << tables->slice_turns[slice][step];
            }
        }
    }
}

/* Moves the frontier out to `distance`. False if nothing is that far. */
static HOT_LOOP bool expand_layer(permutation_bfs *bfs, permutation_tables *perms, int distance) {
    for (int perm = 0; perm < PERM_COUNT; perm++) {
        const uint32_t slices = bfs->current[perm];
        for (int step = 0; slices != 0 && step < PHASE2_TURN_COUNT; step++) {
            bfs->next[perms->turns[perm][step]] |= bfs->stepped_bytes[step][0][slices & 255] |
                                                   bfs->stepped_bytes[step][1][slices >> 8 & 255] |
                                                   bfs->stepped_bytes[step][2][slices >> 16];
        }
    }
    uint32_t any = 0;
    for (int perm = 0; perm < PERM_COUNT; perm++) {
        uint32_t slices = bfs->next[perm] & ~bfs->reached[perm];
        if (slices != 0 && bfs->reached[perm] == 0) {
            perms->own_distances[perm] = (uint8_t)distance;
        }
        bfs->current[perm] = slices;
        bfs->reached[perm] |= slices;
        any |= slices;
        while (slices != 0) {
            perms->distances[perm][pop_lowest_bit(&slices)] = (uint8_t)distance;
        }
    }
    return any != 0;
}

static bool make_distances(permutation_bfs *bfs, permutation_tables *perms,
                           progress_monitor *monitor) {
    memset(bfs->reached, 0, sizeof bfs->reached);
    memset(bfs->next, 0, sizeof bfs->next);
    bfs->reached[0] = bfs->current[0] = 1;
    for (int distance = 1; expand_layer(bfs, perms, distance); distance++) {
        if (!monitor_poll(monitor)) {
            return false;
        }
    }
    return true;
}

/* A depth-first walk that fills a filter of the cubes near solved. */
typedef struct {
    const phase2_tables *tables;
    progress_monitor *monitor;
    work_part part;
    int branches; /* so far; they are dealt to the parts in turn */
    bloom_filler near;
} near_walk;

enum { BRANCH_DEPTH = 5 };

static inline void mark_farthest(near_walk *walk, phase2_state state, uint32_t steps) {
    while (steps != 0) {
        bloom_fill(&walk->near, key_of(stepped(walk->tables, state, pop_lowest_bit(&steps))));
    }
}

static bool mark_near(near_walk *walk, phase2_state state, uint32_t steps, int left) {
    if (left == BRANCH_DEPTH && walk->branches++ % walk->part.count != walk->part.index) {
        return true;
    }
    while (steps != 0) {
        const int step = pop_lowest_bit(&steps);
        const phase2_state next = stepped(walk->tables, state, step);
        bloom_fill(&walk->near, key_of(next));
        if (left == 2) {
            mark_farthest(walk, next, steps_after[step]);
        } else if (!mark_near(walk, next, steps_after[step], left - 1)) {
            return false;
        }
    }
    return left != BRANCH_DEPTH || monitor_poll(walk->monitor);
}

static bool make_near(near_walk *walk, int distance) {
    const phase2_state solved = {0};
    bloom_fill(&walk->near, key_of(solved));
    const bool made = mark_near(walk, solved, ALL_STEPS, distance);
    bloom_flush(&walk->near);
    return made;
}

rubik_status phase2_make(phase2_tables *tables, const cube_group *group,
                         progress_monitor *monitor) {
    if (!make_turns(tables, group, monitor)) {
        return RUBIK_CANCELLED;
    }
    permutation_bfs *bfs = calloc(1, sizeof *bfs);
    if (bfs == NULL) {
        return RUBIK_NO_MEMORY;
    }
    prepare_bfs(bfs, tables);
    near_walk walk = {
        tables, monitor, {0, 1}, .near = {.words = tables->near, .size_bits = PHASE2_NEAR_BITS}};
    const bool made = make_distances(bfs, &tables->corners, monitor) &&
                      make_distances(bfs, &tables->edges, monitor) && make_near(&walk, PHASE2_NEAR);
    free(bfs);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}

bool phase2_make_frontier(phase2_frontier *frontier, const phase2_tables *tables, work_part part,
                          progress_monitor *monitor) {
    near_walk walk = {tables, monitor, part,
                      .near = {.words = frontier->near, .size_bits = PHASE2_FRONTIER_BITS}};
    return make_near(&walk, PHASE2_NEAR + 1);
}

/* ---- Searching ---- */

/* The search takes a batch of nodes at a time through each test, so that their waits for memory
 * overlap. */
enum { BATCH = 24, STEP_BITS = 4 };

typedef struct {
    uint16_t corners, edges, slice;
    uint16_t steps; /* that may come next */
    uint64_t path;  /* each step so far plus one, the last one lowest */
} phase2_node;

static inline phase2_state state_of(const phase2_node *node) {
    return (phase2_state){node->corners, node->edges, node->slice};
}

static size_t keep_in_filter(phase2_node *nodes, size_t count, bloom_filter near) {
    for (size_t i = 0; i < count; i++) {
        bloom_prefetch(near, key_of(state_of(&nodes[i])));
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const phase2_node node = nodes[i];
        nodes[kept] = node;
        kept += bloom_has(near, key_of(state_of(&node)));
    }
    return kept;
}

/* Keeps the nodes that may be within `limit` turns of solved, and returns how many they are. */
static size_t prune(const phase2_tools *tools, phase2_node *nodes, size_t count, int limit) {
    const phase2_tables *tables = tools->tables;
    if (limit <= PHASE2_NEAR) {
        count = keep_in_filter(nodes, count, (bloom_filter){tables->near, PHASE2_NEAR_BITS});
    } else if (limit == PHASE2_NEAR + 1 && tools->frontier != NULL) {
        count = keep_in_filter(nodes, count,
                               (bloom_filter){tools->frontier->near, PHASE2_FRONTIER_BITS});
    }
    for (size_t i = 0; i < count; i++) {
        PREFETCH(&tables->corners.distances[nodes[i].corners][nodes[i].slice]);
        PREFETCH(&tables->edges.distances[nodes[i].edges][nodes[i].slice]);
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const phase2_node node = nodes[i];
        nodes[kept] = node;
        kept += (size_t)(tables->corners.distances[node.corners][node.slice] <= limit) &
                (size_t)(tables->edges.distances[node.edges][node.slice] <= limit);
    }
    return kept;
}

static size_t make_children(const phase2_tools *tools, const phase2_node *nodes, size_t count,
                            int limit, phase2_node *children) {
    const phase2_tables *tables = tools->tables;
    const uint32_t allowed = tools->steps;
    for (size_t i = 0; i < count; i++) {
        PREFETCH(tables->corners.turns[nodes[i].corners]);
        PREFETCH(tables->edges.turns[nodes[i].edges]);
    }
    size_t made = 0;
    for (size_t i = 0; i < count; i++) {
        const phase2_node node = nodes[i];
        for (uint32_t steps = node.steps & allowed; steps != 0;) {
            const int step = pop_lowest_bit(&steps);
            const phase2_state next = stepped(tables, state_of(&node), step);
            children[made] =
                (phase2_node){(uint16_t)next.corners, (uint16_t)next.edges, (uint16_t)next.slice,
                              steps_after[step], node.path << STEP_BITS | (uint64_t)(step + 1)};
            made += tables->corners.own_distances[next.corners] <= limit;
        }
    }
    return made;
}

static turn_list turns_of_path(uint64_t path) {
    turn_list turns = {0};
    for (int shift = 64 - STEP_BITS; shift >= 0; shift -= STEP_BITS) {
        const uint64_t step = path >> shift & ((1 << STEP_BITS) - 1);
        if (step != 0) {
            turns.turns[turns.length++] = step_turns[step - 1];
        }
    }
    return turns;
}

static int cost_of_path(const phase2_tools *tools, uint64_t path) {
    const turn_list turns = turns_of_path(path);
    return turns.length + (tools->half_turn_cost - 1) * turn_list_half_turns(&turns);
}

/* Looks for a solution that takes at most `limit` more turns, and costs at most `cost` in all.
 * Returns its path, or 0. */
static uint64_t descend(const phase2_tools *tools, const phase2_node *nodes, size_t count,
                        int limit, int cost) {
    if (limit > PHASE2_NEAR + 3 && !pool_poll(tools->worker)) {
        return 0;
    }
    phase2_node children[BATCH * PHASE2_TURN_COUNT];
    uint64_t path = 0;
    for (size_t first = 0; path == 0 && first < count; first += BATCH) {
        const size_t size = count - first < BATCH ? count - first : BATCH;
        const size_t made = make_children(tools, nodes + first, size, limit - 1, children);
        const size_t kept = prune(tools, children, made, limit - 1);
        for (size_t i = 0; i < kept; i++) {
            if (key_of(state_of(&children[i])) == 0 &&
                cost_of_path(tools, children[i].path) <= cost) {
                return children[i].path;
            }
        }
        path = kept > 0 && limit > 1 ? descend(tools, children, kept, limit - 1, cost) : 0;
    }
    return path;
}

uint32_t phase2_steps(turn_set turns) {
    uint32_t steps = 0;
    for (int step = 0; step < PHASE2_TURN_COUNT; step++) {
        steps |= (turns >> step_turns[step] & 1) << step;
    }
    return steps;
}

bool phase2_solve(const phase2_tools *tools, const cubies *cube, turn_set first, phase2_limit limit,
                  turn_list *solution) {
    assert(limit.turns * STEP_BITS <= 64);
    phase2_node root = {.corners = (uint16_t)cubies_rank(cube->at + FIRST_CORNER, 8)};
    if (tools->tables->corners.own_distances[root.corners] > limit.turns) {
        return false; /* most cubes stop here, before their edges are ranked */
    }
    root.edges = (uint16_t)cubies_rank(cube->at, 8);
    root.slice = (uint16_t)cubies_rank(cube->at + FIRST_SLICE_EDGE, 4);
    if (prune(tools, &root, 1, limit.turns) == 0) {
        return false;
    }
    root.steps = (uint16_t)phase2_steps(first);
    /* Batches keep the order of the steps. So this always ends with the first of the shortest
     * solutions, with the frontier table or without it. */
    *solution = (turn_list){0};
    for (uint64_t path = 0; limit.turns > 0 && key_of(state_of(&root)) != 0 &&
                            (path = descend(tools, &root, 1, limit.turns, limit.cost)) != 0;) {
        *solution = turns_of_path(path);
        if (limit.any_will_do) {
            break;
        }
        limit = phase2_limit_of(tools, limit.turns, cost_of_path(tools, path) - 1);
    }
    return solution->length > 0 || key_of(state_of(&root)) == 0;
}
