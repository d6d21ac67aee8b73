/* Short ways for tests to name cubes and moves, apart from the reader that they may be testing. */
#ifndef TESTS_SUPPORT_CUBES_H
#define TESTS_SUPPORT_CUBES_H

#include "core/base/random.h"
#include "core/cube/state.h"

/* One move: a letter of URFDLB, urfdlb, MES or xyz, then perhaps 2 or a prime. */
cube_move move_named(int size, const char *name);

/* The cube after such moves, with spaces between them. */
cube_state cube_after(cube_state cube, const char *moves);

/* The cube with these URFDLB letters, legal or not. */
cube_state cube_lettered(const char *letters);

/* Any face turn, wide turn, slice or rotation. */
cube_move any_move(int size, random_source *random);

static inline bool sticker_set_equal(sticker_set a, sticker_set b) {
    return sticker_set_includes(a, b) && sticker_set_includes(b, a);
}

#define ASSERT_STICKERS(actual, expected) CU_ASSERT(sticker_set_equal(actual, expected))

#endif
