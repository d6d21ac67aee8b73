#include "core/base/array.h"
#include "core/base/error.h"
#include "core/cube/pieces.h"
#include "core/text/patterns.h"
#include "support/suite.h"

#include <string.h>

/* A face's shape, row by row, where equal letters are equal colours; and how many faces have it. */
typedef struct {
    const char *name, *shape;
    int size, faces;
} promised_look;

static const promised_look looks[] = {
    {"Checkerboard", "ababababa", 3, 6},
    {"Six spots", "aaaabaaaa", 3, 6},
    {"Four spots", "aaaabaaaa", 3, 4},
    {"Cube in a cube", "aaaabbabb", 3, 6},
    {"Cube in a cube in a cube", "aaaabbabc", 3, 6},
    {"Superflip", "abacadaea", 3, 6},
    {"Six crosses", "ababbbaba", 3, 6},
    {"Plus and minus", "ababbbaba", 3, 2},
    {"Plus and minus", "aaabbbaaa", 3, 2},
    {"Vertical stripes", "abcabcabc", 3, 4},
    {"Six Ts", "aaababbab", 3, 6},
    {"Anaconda", "ababbaaaa", 3, 6},
    {"Python", "ababbaaaa", 3, 4},
    {"Python", "abaabaaba", 3, 2},
    {"Three checkerboards", "abba", 2, 3},
    {"Cube in a cube", "aaab", 2, 6},
    {"Four checkerboards", "abba", 2, 4},
    {"Vertical stripes", "abab", 2, 4},
    {"Checkerboard", "ababababababababababababa", 5, 6},
    {"Six spots", "aaaaaaaaaaaabaaaaaaaaaaaa", 5, 6},
    {"Four spots", "aaaaaaaaaaaabaaaaaaaaaaaa", 5, 4},
    {"Cube in a cube", "aaaaaaaaaaaabbbaabbbaabbb", 5, 6},
    {"Cubes in cubes", "aaaaaabbbbabcccabcccabccc", 5, 6},
    {"Superflip", "abbbacaaadcaaadcaaadaeeea", 5, 6},
    {"Six crosses", "aabaaaabaabbbbbaabaaaabaa", 5, 6},
    {"Vertical stripes", "aabccaabccaabccaabccaabcc", 5, 4},
    {"Anaconda", "aabaaaabaabbbaaaaaaaaaaaa", 5, 6},
    {"Python", "aabaaaabaabbbaaaaaaaaaaaa", 5, 4},
    {"Six frames", "aaaaaabbbaabbbaabbbaaaaaa", 5, 6},
    {"Six targets", "aaaaaabbbaabcbaabbbaaaaaa", 5, 6},
};

static bool has_shape(cube_state cube, cube_face face, const char *shape) {
    const int count = cube.size * cube.size;
    for (int turns = 0; turns < 4; turns++) {
        const uint8_t *shown = &cube.stickers[sticker_index(cube.size, face, 0, 0)];
        bool fits = true;
        for (int i = 0; i < count * count; i++) {
            fits &=
                (shape[i / count] == shape[i % count]) == (shown[i / count] == shown[i % count]);
        }
        if (fits) {
            return true;
        }
        cube_apply(&cube, move_rotation(cube.size, face, 1));
    }
    return false;
}

static void check_look(int size, const cube_pattern *pattern) {
    cube_state cube = cube_fresh(size);
    cube_apply_all(&cube, pattern->moves, (size_t)pattern->move_count);
    bool promised = false;
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        if (looks[i].size == size && strcmp(looks[i].name, pattern->name) == 0) {
            int faces = 0;
            for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
                faces += has_shape(cube, face, looks[i].shape);
            }
            CU_ASSERT(faces == looks[i].faces);
            promised = true;
        }
    }
    CU_ASSERT(promised);
}

static void each_pattern_looks_like_its_name(void) {
    CU_ASSERT(pattern_count(3) >= 12);
    CU_ASSERT(pattern_count(2) >= 3);
    for (int size = 2; size <= 5; size += size == 3 ? 2 : 1) {
        for (int number = 0; number < pattern_count(size); number++) {
            const cube_pattern pattern = pattern_at(size, number);
            check_look(size, &pattern);
        }
    }
}

static void no_two_patterns_of_a_size_are_the_same(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        cube_state cubes[16] = {cube_fresh(size)};
        REQUIRE(pattern_count(size) < (int)COUNT_OF(cubes));
        for (int number = 0; number < pattern_count(size); number++) {
            const cube_pattern pattern = pattern_at(size, number);
            cubes[number + 1] = cube_fresh(size);
            cube_apply_all(&cubes[number + 1], pattern.moves, (size_t)pattern.move_count);
            for (int earlier = 0; earlier <= number; earlier++) {
                CU_ASSERT_FALSE(cube_equal(&cubes[earlier], &cubes[number + 1]));
            }
        }
    }
}

SUITE(TEST(each_pattern_looks_like_its_name), TEST(no_two_patterns_of_a_size_are_the_same))
