#include "core/text/patterns.h"

#include "core/base/array.h"
#include "core/text/move_words.h"

#include <assert.h>

typedef struct {
    const char *name, *notation;
} named_moves;

static const named_moves for_3x3[] = {
    {"Checkerboard", "U2 D2 F2 B2 L2 R2"},
    {"Six spots", "U D' R L' F B' U D'"},
    {"Four spots", "F2 B2 U D' R2 L2 U D'"},
    {"Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"},
    {"Cube in a cube in a cube", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"},
    {"Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"},
    {"Six crosses", "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2"},
    {"Plus and minus", "U2 R2 L2 U2 R2 L2"},
    {"Vertical stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F"},
    {"Six Ts", "F2 R2 U2 F' B D2 L2 F B"},
    {"Anaconda", "L U B' U' R L' B R' F B' D R D' F'"},
    {"Python", "F2 R' B' U R' L F' L F' B D' R B L2"},
};

static const named_moves for_2x2[] = {
    {"Three checkerboards", "U R F2 U R F2 R U F' R"},
    {"Cube in a cube", "R F U' R2 U F' R U F2 R2"},
    {"Four checkerboards", "R2 F2 R2 U2"},
    {"Vertical stripes", "R2 F2 R2"},
};

int pattern_count(int size) {
    assert(size <= CUBE_MAX_OFFERED_SIZE);
    return (int)(size == 2 ? COUNT_OF(for_2x2) : COUNT_OF(for_3x3));
}

cube_pattern pattern_at(int size, int number) {
    assert(number >= 0 && number < pattern_count(size));
    const named_moves *named = size == 2 ? &for_2x2[number] : &for_3x3[number];
    cube_pattern pattern = {.name = named->name, .notation = named->notation};
    for (text_cursor rest = cursor_of(named->notation); !cursor_at_end(rest);) {
        assert(pattern.move_count < PATTERN_MAX_MOVES);
        const bool is_move = text_read_move(cursor_take_until(&rest, ' '), size,
                                            &pattern.moves[pattern.move_count++]);
        assert(is_move);
        (void)is_move;
    }
    return pattern;
}
