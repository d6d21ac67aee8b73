#include "core/solver/twophase/endings.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Entries are first dealt into piles, each of which is then sorted within the cache. */
enum {
    PILE_BITS = 5,
    PILE_COUNT = 1 << PILE_BITS,
    PILE_SIZE = ENDING_ROOM / PILE_COUNT,
    PILE_BUCKETS = 1 << (ENDING_BUCKET_BITS - PILE_BITS)
};

/* A walk out of the subgroup. Read backwards, it is an ending. */
typedef struct {
    const phase1_tables *phase1;
    const cube_group *group;
    solver_watch *watch;
    bool stopped;
    /* The ending so far, as each symmetry sees it. */
    uint64_t seen[ENDING_LENGTH + 1][AXIAL_SYMMETRY_COUNT];

    uint64_t *entries; /* where endings go, or NULL if it is the outskirts that are being made */
    uint32_t pile_counts[PILE_COUNT];
    bloom_filler outskirts;
} ending_walk;

static uint64_t with_first_turn(const ending_walk *walk, int length, int symmetry, int walked) {
    const int turn = walk->group->symmetries[symmetry].turns[turn_inverse(walked)];
    return walk->seen[length][symmetry] << ENDING_TURN_BITS | (uint64_t)(turn + 1);
}

static void widen(ending_walk *walk, phase1_state state, int last_turn) {
    for (turn_set turns = ALL_TURNS & ~turns_of_face(turn_face(last_turn)); turns != 0;) {
        const phase1_state next = phase1_turned(walk->phase1, state, take_lowest(&turns));
        for (uint32_t symmetries = walk->phase1->twist_symmetries[next.twist]; symmetries != 0;) {
            bloom_fill(&walk->outskirts, phase1_key(walk->phase1, next, take_lowest(&symmetries)));
        }
    }
}

static void record(ending_walk *walk, uint32_t key, uint64_t turns) {
    const size_t pile = bloom_word(key, PILE_BITS);
    assert(walk->pile_counts[pile] < PILE_SIZE);
    walk->entries[pile * PILE_SIZE + walk->pile_counts[pile]++] = turns << PHASE1_KEY_BITS | key;
}

/* Makes a turn after `length` others. */
static phase1_state step(ending_walk *walk, phase1_state state, int length, int turn) {
    for (int i = 0; length + 1 < ENDING_LENGTH && i < AXIAL_SYMMETRY_COUNT; i++) {
        walk->seen[length + 1][i] = with_first_turn(walk, length, i, turn);
    }
    return phase1_turned(walk->phase1, state, turn);
}

static inline void visit(ending_walk *walk, phase1_state state, int length, int last_turn) {
    if (walk->entries == NULL) {
        if (length == ENDING_LENGTH) {
            widen(walk, state, last_turn);
        }
        return;
    }
    for (uint32_t symmetries = walk->phase1->twist_symmetries[state.twist]; symmetries != 0;) {
        const int symmetry = take_lowest(&symmetries);
        record(walk, phase1_key(walk->phase1, state, symmetry),
               with_first_turn(walk, length - 1, symmetry, last_turn));
    }
}

/* Goes on with every sequence, as it must once no symmetry keeps the walk so far. */
static void walk_freely(ending_walk *walk, phase1_state state, int length, turn_set turns) {
    if (length == ENDING_LENGTH - 3) {
        walk->stopped = walk->stopped || !watch_goes_on(walk->watch);
    }
    while (turns != 0 && !walk->stopped) {
        const int turn = take_lowest(&turns);
        const phase1_state next = step(walk, state, length, turn);
        visit(walk, next, length + 1, turn);
        if (length + 1 < ENDING_LENGTH) {
            walk_freely(walk, next, length + 1, turns_after(turn_face(turn)));
        }
    }
}

/* Of the symmetries in `*alike`, which keep the walk so far, leaves those that keep these turns of
 * one axis too. False if one of them makes an earlier set of turns, whose walks stand for these. */
static bool is_first_of_its_kind(const ending_walk *walk, turn_set turns, uint32_t *alike) {
    for (uint32_t symmetries = *alike; symmetries != 0;) {
        const int symmetry = take_lowest(&symmetries);
        turn_set image = 0;
        for (turn_set rest = turns; rest != 0;) {
            image |= 1U << walk->group->symmetries[symmetry].turns[take_lowest(&rest)];
        }
        if (image < turns) {
            return false;
        }
        *alike &= ~((uint32_t)(image != turns) << symmetry);
    }
    return true;
}

static void walk_on(ending_walk *walk, phase1_state state, int length, int last_turn,
                    uint32_t alike);

/* Goes on with one turn, and with each turn of the opposite face after it. */
static void walk_axis(ending_walk *walk, phase1_state state, int length, int turn, uint32_t alike) {
    const phase1_state once = step(walk, state, length, turn);
    uint32_t still_alike = alike;
    if (is_first_of_its_kind(walk, 1U << turn, &still_alike)) {
        walk_on(walk, once, length + 1, turn, still_alike);
    }
    if (turn_face(turn) >= FACE_D || length + 2 > ENDING_LENGTH) {
        return;
    }
    for (turn_set seconds = turns_of_face(turn_face(turn) + 3); seconds != 0;) {
        const int second = take_lowest(&seconds);
        still_alike = alike;
        if (is_first_of_its_kind(walk, 1U << turn | 1U << second, &still_alike)) {
            walk_on(walk, step(walk, once, length + 1, second), length + 2, second, still_alike);
        }
    }
}

static void walk_on(ending_walk *walk, phase1_state state, int length, int last_turn,
                    uint32_t alike) {
    visit(walk, state, length, last_turn);
    if (length == ENDING_LENGTH) {
        return;
    }
    if (alike != 0) {
        for (turn_set turns = turns_after(turn_face(last_turn) % 3 + 3); turns != 0;) {
            walk_axis(walk, state, length, take_lowest(&turns), alike);
        }
        return;
    }
    walk_freely(walk, state, length, turns_after(turn_face(last_turn) % 3 + 3));
}

/* Up to symmetry, every walk begins with R alone or with R and L. */
static bool walk_all(ending_walk *walk) {
    const int right = turn_of(FACE_R, 1);
    const int left = turn_of(FACE_L, 1);
    uint32_t keep_face = 0;
    uint32_t keep_axis = 0;
    for (int i = 1; i < AXIAL_SYMMETRY_COUNT; i++) {
        const int image = turn_face(walk->group->symmetries[i].turns[right]);
        keep_face |= (uint32_t)(image == FACE_R) << i;
        keep_axis |= (uint32_t)(image == FACE_R || image == FACE_L) << i;
    }
    const cubies solved = cubies_solved();
    const phase1_state home = phase1_state_of(walk->phase1, &solved);
    const phase1_state once = step(walk, home, 0, right);
    walk_on(walk, once, 1, right, keep_face);
    walk_on(walk, step(walk, once, 1, left), 2, left, keep_axis);
    if (walk->entries != NULL) {
        record(walk, phase1_key(walk->phase1, home, 0), 0);
    }
    return !walk->stopped;
}

/* Moves a pile down to just after those before it, in order of bucket. */
static void sort_pile(ending_tables *tables, size_t pile, uint32_t count, uint64_t *copy) {
    memcpy(copy, &tables->entries[pile * PILE_SIZE], count * sizeof *copy);
    uint32_t *buckets = tables->buckets;
    /* First each bucket gets its end, counting on from the pile's beginning. */
    for (uint32_t i = 0; i < count; i++) {
        buckets[bloom_word(ending_key(copy[i]), ENDING_BUCKET_BITS)]++;
        bloom_add(tables->starts, ENDING_BUCKET_BITS, ending_key(copy[i]));
    }
    const size_t end = (pile + 1) * PILE_BUCKETS;
    for (size_t bucket = pile * PILE_BUCKETS + 1; bucket <= end; bucket++) {
        buckets[bucket] += buckets[bucket - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        tables->entries[--buckets[bloom_word(ending_key(copy[i]), ENDING_BUCKET_BITS)]] = copy[i];
    }
}

rubik_status endings_make(ending_tables *tables, const cube_group *group, solver_watch *watch) {
    uint64_t *copy = malloc(PILE_SIZE * sizeof *copy);
    if (copy == NULL) {
        return RUBIK_NO_MEMORY;
    }
    phase1_tables_init(&tables->phase1, group);
    ending_walk walk = {&tables->phase1, group, watch, .entries = tables->entries};
    bool goes_on = walk_all(&walk);
    for (size_t pile = 0; goes_on && pile < PILE_COUNT; pile++) {
        sort_pile(tables, pile, walk.pile_counts[pile], copy);
        goes_on = watch_goes_on(watch);
    }
    free(copy);
    return goes_on ? RUBIK_OK : RUBIK_CANCELLED;
}

rubik_status endings_make_outskirts(ending_outskirts *outskirts, const ending_tables *tables,
                                    const cube_group *group, solver_watch *watch) {
    ending_walk walk = {&tables->phase1, group, watch,
                        .outskirts = {.words = outskirts->starts, .size_bits = OUTSKIRTS_BITS}};
    const bool made = walk_all(&walk);
    bloom_flush(&walk.outskirts);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}
