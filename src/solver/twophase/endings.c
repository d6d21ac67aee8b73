#include "solver/twophase/endings.h"

#include <assert.h>

typedef enum { COUNTING, FILING, WIDENING } walk_purpose;

/* A walk out of the subgroup. Read backwards, it is an ending. */
typedef struct {
    walk_purpose purpose;
    const phase1_tables *phase1;
    const cube_group *group;
    ending_tables *endings;
    outskirts_table *outskirts;
    solver_watch *watch;
    bool stopped;
    /* The ending so far, as each symmetry sees it. */
    uint64_t seen[ENDING_LENGTH + 1][AXIAL_SYMMETRY_COUNT];
} ending_walk;

static uint64_t with_first_turn(const ending_walk *walk, int length, int symmetry, int walked) {
    const int turn = walk->group->symmetries[symmetry].turns[turn_inverse(walked)];
    return walk->seen[length][symmetry] << ENDING_TURN_BITS | (uint64_t)(turn + 1);
}

static void widen(ending_walk *walk, phase1_state state, int last_turn) {
    for (turn_set turns = ALL_TURNS & ~turns_of_face(turn_face(last_turn)); turns != 0;) {
        const phase1_state next = phase1_turned(walk->phase1, state, take_lowest(&turns));
        for (uint32_t symmetries = walk->phase1->twist_symmetries[next.twist]; symmetries != 0;) {
            bloom_add(walk->outskirts->starts, OUTSKIRTS_BITS,
                      phase1_key(walk->phase1, next, take_lowest(&symmetries)));
        }
    }
}

/* Counting leaves each bucket's end in `buckets`, and filing works back to its beginning. */
static void record(ending_walk *walk, uint32_t key, uint64_t turns) {
    ending_tables *endings = walk->endings;
    uint32_t *bucket = &endings->buckets[bloom_word(key, ENDING_BUCKET_BITS)];
    if (walk->purpose == COUNTING) {
        ++*bucket;
    } else {
        bloom_add(endings->starts, ENDING_BUCKET_BITS, key);
        endings->entries[--*bucket] = turns << PHASE1_KEY_BITS | key;
    }
}

/* Makes a turn after `length` others. */
static phase1_state step(ending_walk *walk, phase1_state state, int length, int turn) {
    for (int i = 0; length + 1 < ENDING_LENGTH && i < AXIAL_SYMMETRY_COUNT; i++) {
        walk->seen[length + 1][i] = with_first_turn(walk, length, i, turn);
    }
    return phase1_turned(walk->phase1, state, turn);
}

static void visit(ending_walk *walk, phase1_state state, int length, int last_turn) {
    if (walk->purpose == WIDENING) {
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
    if (length == ENDING_LENGTH - 3 && !watch_goes_on(walk->watch)) {
        walk->stopped = true;
    }
    if (length == ENDING_LENGTH || walk->stopped) {
        return;
    }
    for (turn_set turns = turns_after(turn_face(last_turn) % 3 + 3); turns != 0;) {
        walk_axis(walk, state, length, take_lowest(&turns), alike);
    }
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
    if (walk->purpose != WIDENING) {
        record(walk, phase1_key(walk->phase1, home, 0), 0);
    }
    return !walk->stopped;
}

bool endings_make(ending_tables *tables, const cube_group *group, solver_watch *watch) {
    phase1_tables_init(&tables->phase1, group);
    ending_walk walk = {COUNTING, &tables->phase1, group, tables, .watch = watch};
    if (!walk_all(&walk)) {
        return false;
    }
    for (size_t i = 1; i <= 1 << ENDING_BUCKET_BITS; i++) {
        tables->buckets[i] += tables->buckets[i - 1];
    }
    assert(tables->buckets[1 << ENDING_BUCKET_BITS] == ENDING_COUNT);
    walk.purpose = FILING;
    return walk_all(&walk);
}

bool outskirts_make(outskirts_table *outskirts, const ending_tables *tables,
                    const cube_group *group, solver_watch *watch) {
    ending_walk walk = {WIDENING, &tables->phase1, group, .outskirts = outskirts, .watch = watch};
    return walk_all(&walk);
}
