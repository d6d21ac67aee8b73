#include "core/solver/optimal/near_cubes.h"

#include "core/solver/core/bloom.h"

#include <string.h>

static uint64_t key_of(const cubies *cube) {
    uint64_t words[3]; /* the rest is spare */
    memcpy(words, cube->at, sizeof words);
    uint64_t key = 0;
    for (int i = 0; i < 3; i++) {
        key = bloom_hash(key ^ words[i]);
        key ^= key >> 32;
    }
    return key;
}

static bool mark_from(bloom_filler *near, const cube_group *group, const cubies *cube, int left,
                      int last_face, solver_watch *watch) {
    bloom_fill(near, key_of(cube));
    for (turn_set turns = left > 0 ? turns_after(last_face) : 0; turns != 0;) {
        const int turn = take_lowest(&turns);
        const cubies next = cubies_product(cube, &group->turns[turn]);
        if (!mark_from(near, group, &next, left - 1, turn_face(turn), watch)) {
            return false;
        }
    }
    return left != 3 || watch_goes_on(watch);
}

rubik_status near_cubes_make(near_cubes *near, const cube_group *group, solver_watch *watch) {
    bloom_filler filler = {.words = near->words, .size_bits = NEAR_CUBES_BITS};
    const cubies solved = cubies_solved();
    const bool made = mark_from(&filler, group, &solved, NEAR_CUBES_DEPTH, NO_FACE, watch);
    bloom_flush(&filler);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}

bool near_cubes_may_have(const near_cubes *near, const cubies *cube) {
    return bloom_has((bloom_filter){near->words, NEAR_CUBES_BITS}, key_of(cube));
}
