#include "core/solver/twophase/endgame.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Entries are first split into partitions, each of which is then sorted within the cache. */
enum {
    PARTITION_BITS = 5,
    PARTITION_COUNT = 1 << PARTITION_BITS,
    PARTITION_SIZE = ENDGAME_CAPACITY / PARTITION_COUNT,
    PARTITION_BUCKETS = 1 << (ENDGAME_BUCKET_BITS - PARTITION_BITS)
};

/* A depth-first walk out of the subgroup. Its path, read backwards, is a suffix. */
typedef struct {
    const phase1_tables *phase1;
    const cube_group *group;
    progress_monitor *monitor;
    bool stopped;
    work_part part;
    int branches; /* so far; they are dealt to the parts in turn */
    /* A turn of the walk as the first of a suffix, as each symmetry sees it. */
    uint64_t first_turns[TURN_COUNT][AXIAL_SYMMETRY_COUNT];
    /* The suffix so far, as each symmetry sees it. */
    uint64_t seen[ENDGAME_DEPTH + 1][AXIAL_SYMMETRY_COUNT];

    uint64_t *entries; /* where suffixes go, or NULL when the frontier is being made */
    uint32_t partition_counts[PARTITION_COUNT];
    bloom_filler frontier;
} endgame_walk;

static inline uint64_t with_first_turn(const endgame_walk *walk, int length, int symmetry,
                                       int walked) {
    return walk->seen[length][symmetry] << ENDGAME_TURN_BITS | walk->first_turns[walked][symmetry];
}

static void mark_frontier(endgame_walk *walk, phase1_state state, int last_turn) {
    for (turn_set turns = ALL_TURNS & ~turns_of_face(turn_face(last_turn)); turns != 0;) {
        const phase1_state next = phase1_turned(walk->phase1, state, pop_lowest_bit(&turns));
        for (uint32_t symmetries = walk->phase1->twist_symmetries[next.twist]; symmetries != 0;) {
            bloom_fill(&walk->frontier,
                       phase1_key(walk->phase1, next, pop_lowest_bit(&symmetries)));
        }
    }
}

static inline void record(endgame_walk *walk, uint32_t key, uint64_t turns) {
    const size_t partition = bloom_word(key, PARTITION_BITS);
    assert(walk->partition_counts[partition] < PARTITION_SIZE);
    walk->entries[partition * PARTITION_SIZE + walk->partition_counts[partition]++] =
        turns << PHASE1_KEY_BITS | key;
}

/* Makes a turn after `length` others. */
static inline phase1_state step(endgame_walk *walk, phase1_state state, int length, int turn) {
    if (length + 1 < ENDGAME_DEPTH) {
        uint64_t seen[AXIAL_SYMMETRY_COUNT];
        for (int i = 0; i < AXIAL_SYMMETRY_COUNT; i++) {
            seen[i] = with_first_turn(walk, length, i, turn);
        }
        memcpy(walk->seen[length + 1], seen, sizeof seen);
    }
    return phase1_turned(walk->phase1, state, turn);
}

static inline void record_suffix(endgame_walk *walk, phase1_state state, int length,
                                 int last_turn) {
    for (uint32_t symmetries = walk->phase1->twist_symmetries[state.twist]; symmetries != 0;) {
        const int symmetry = pop_lowest_bit(&symmetries);
        record(walk, phase1_key(walk->phase1, state, symmetry),
               with_first_turn(walk, length - 1, symmetry, last_turn));
    }
}

static inline void visit(endgame_walk *walk, phase1_state state, int length, int last_turn) {
    if (walk->entries != NULL) {
        record_suffix(walk, state, length, last_turn);
    } else if (length == ENDGAME_DEPTH) {
        mark_frontier(walk, state, last_turn);
    }
}

/* Nearly all of the table. */
static HOT_LOOP void record_longest(endgame_walk *walk, phase1_state state, turn_set turns) {
    while (turns != 0) {
        const int turn = pop_lowest_bit(&turns);
        record_suffix(walk, phase1_turned(walk->phase1, state, turn), ENDGAME_DEPTH, turn);
    }
}

/* Tries every sequence. No symmetry keeps the path so far, so none can be skipped. */
static void walk_without_symmetry(endgame_walk *walk, phase1_state state, int length,
                                  turn_set turns) {
    if (length == ENDGAME_DEPTH - 1 && walk->entries != NULL) {
        record_longest(walk, state, turns);
        return;
    }
    if (length == ENDGAME_DEPTH - 3) {
        if (walk->branches++ % walk->part.count != walk->part.index) {
            return;
        }
        walk->stopped = walk->stopped || !monitor_poll(walk->monitor);
    }
    while (turns != 0 && !walk->stopped) {
        const int turn = pop_lowest_bit(&turns);
        const phase1_state next = step(walk, state, length, turn);
        visit(walk, next, length + 1, turn);
        if (length + 1 < ENDGAME_DEPTH) {
            walk_without_symmetry(walk, next, length + 1, turns_after(turn_face(turn)));
        }
    }
}

/* `*stabiliser` holds the symmetries that keep the path so far, and loses those that do not keep
 * these turns of one axis. False if one of them gives an earlier set of turns, whose walks cover
 * these. */
static bool is_representative(const endgame_walk *walk, turn_set turns, uint32_t *stabiliser) {
    for (uint32_t symmetries = *stabiliser; symmetries != 0;) {
        const int symmetry = pop_lowest_bit(&symmetries);
        const turn_set image = group_conjugate_set(&walk->group->symmetries[symmetry], turns);
        if (image < turns) {
            return false;
        }
        *stabiliser &= ~((uint32_t)(image != turns) << symmetry);
    }
    return true;
}

static void walk_on(endgame_walk *walk, phase1_state state, int length, int last_turn,
                    uint32_t stabiliser);

/* Goes on with one turn, and with each turn of the opposite face after it. */
static void walk_axis(endgame_walk *walk, phase1_state state, int length, int turn,
                      uint32_t stabiliser) {
    const phase1_state once = step(walk, state, length, turn);
    uint32_t next_stabiliser = stabiliser;
    if (is_representative(walk, 1U << turn, &next_stabiliser)) {
        walk_on(walk, once, length + 1, turn, next_stabiliser);
    }
    if (turn_face(turn) >= FACE_D || length + 2 > ENDGAME_DEPTH) {
        return;
    }
    for (turn_set seconds = turns_of_face(turn_face(turn) + 3); seconds != 0;) {
        const int second = pop_lowest_bit(&seconds);
        next_stabiliser = stabiliser;
        if (is_representative(walk, 1U << turn | 1U << second, &next_stabiliser)) {
            walk_on(walk, step(walk, once, length + 1, second), length + 2, second,
                    next_stabiliser);
        }
    }
}

static void walk_on(endgame_walk *walk, phase1_state state, int length, int last_turn,
                    uint32_t stabiliser) {
    visit(walk, state, length, last_turn);
    if (length == ENDGAME_DEPTH) {
        return;
    }
    turn_set other_axes = turns_after(turn_axis(last_turn) + 3);
    if (stabiliser == 0) {
        walk_without_symmetry(walk, state, length, other_axes);
        return;
    }
    while (other_axes != 0) {
        walk_axis(walk, state, length, pop_lowest_bit(&other_axes), stabiliser);
    }
}

/* Up to symmetry, every walk begins with R alone or with R and L. */
static bool walk_all(endgame_walk *walk) {
    const int right = turn_of(FACE_R, 1);
    const int left = turn_of(FACE_L, 1);
    uint32_t keep_face = 0;
    uint32_t keep_axis = 0;
    for (int i = 1; i < AXIAL_SYMMETRY_COUNT; i++) {
        const int image = turn_face(walk->group->symmetries[i].turns[right]);
        keep_face |= (uint32_t)(image == FACE_R) << i;
        keep_axis |= (uint32_t)(image == FACE_R || image == FACE_L) << i;
    }
    for (int turn = 0; turn < TURN_COUNT; turn++) {
        for (int i = 0; i < AXIAL_SYMMETRY_COUNT; i++) {
            walk->first_turns[turn][i] = walk->group->symmetries[i].turns[turn_inverse(turn)] + 1U;
        }
    }
    const cubies solved = cubies_solved();
    const phase1_state goal = phase1_state_of(walk->phase1, &solved);
    const phase1_state once = step(walk, goal, 0, right);
    walk_on(walk, once, 1, right, keep_face);
    walk_on(walk, step(walk, once, 1, left), 2, left, keep_axis);
    if (walk->entries != NULL) {
        record(walk, phase1_key(walk->phase1, goal, 0), 0);
    }
    return !walk->stopped;
}

/* Sorts a partition by bucket, and moves it down to just after those before it. */
static HOT_LOOP void sort_partition(endgame_table *tables, size_t partition, uint32_t count,
                                    uint64_t *copy) {
    memcpy(copy, &tables->entries[partition * PARTITION_SIZE], count * sizeof *copy);
    uint32_t *buckets = tables->buckets;
    /* A counting sort: first each bucket gets its end, counted from the partition's beginning. */
    for (uint32_t i = 0; i < count; i++) {
        buckets[bloom_word(endgame_key(copy[i]), ENDGAME_BUCKET_BITS)]++;
        bloom_add(tables->starts, ENDGAME_BUCKET_BITS, endgame_key(copy[i]));
    }
    const size_t end = (partition + 1) * PARTITION_BUCKETS;
    for (size_t bucket = partition * PARTITION_BUCKETS + 1; bucket <= end; bucket++) {
        buckets[bucket] += buckets[bucket - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        tables->entries[--buckets[bloom_word(endgame_key(copy[i]), ENDGAME_BUCKET_BITS)]] = copy[i];
    }
}

rubik_status endgame_make(endgame_table *tables, const cube_group *group,
                          progress_monitor *monitor) {
    uint64_t *copy = malloc(PARTITION_SIZE * sizeof *copy);
    if (copy == NULL) {
        return RUBIK_NO_MEMORY;
    }
    phase1_tables_init(&tables->phase1, group);
    endgame_walk walk = {&tables->phase1, group, monitor, .part = {0, 1},
                         .entries = tables->entries};
    bool goes_on = walk_all(&walk);
    for (size_t partition = 0; goes_on && partition < PARTITION_COUNT; partition++) {
        sort_partition(tables, partition, walk.partition_counts[partition], copy);
        goes_on = monitor_poll(monitor);
    }
    free(copy);
    return goes_on ? RUBIK_OK : RUBIK_CANCELLED;
}

bool endgame_make_frontier(endgame_frontier *frontier, const endgame_table *tables,
                           const cube_group *group, work_part part, progress_monitor *monitor) {
    endgame_walk walk = {
        &tables->phase1, group, monitor, .part = part,
        .frontier = {.words = frontier->starts, .size_bits = ENDGAME_FRONTIER_BITS}};
    const bool made = walk_all(&walk);
    bloom_flush(&walk.frontier);
    return made;
}
