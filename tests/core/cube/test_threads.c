/* A program of its own, so that no table of turns has been derived when its threads start. */
#include "core/platform/thread.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdatomic.h>

enum { THREADS = 4 };

static atomic_bool started;

static void scramble_every_size(void *cubes) {
    while (!atomic_load(&started)) {
    }
    random_source random = {1};
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        cube_state cube = cube_fresh(size);
        for (int i = 0; i < 50; i++) {
            cube_apply(&cube, any_move(size, &random));
        }
        ((cube_state *)cubes)[size] = cube;
    }
}

static void threads_that_make_the_first_moves_at_once_agree(void) {
    thread_handle threads[THREADS];
    cube_state cubes[THREADS][CUBE_MAX_SIZE + 1];
    for (int i = 0; i < THREADS; i++) {
        REQUIRE(thread_start(&threads[i], scramble_every_size, cubes[i]) == 0);
    }
    atomic_store(&started, true);
    for (int i = 0; i < THREADS; i++) {
        thread_join(&threads[i]);
    }
    cube_state expected[CUBE_MAX_SIZE + 1];
    scramble_every_size(expected);
    for (int i = 0; i < THREADS; i++) {
        for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
            CU_ASSERT(cube_equal(&cubes[i][size], &expected[size]));
        }
    }
}

SUITE(TEST(threads_that_make_the_first_moves_at_once_agree))
