#include "core/text/patterns.h"

#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/text/move_words.h"

#include <assert.h>

/* A big cube turns as a 3x3 does if each turn takes the same number of layers. Its patterns are a
 * 3x3's, made at one such depth or at several, one inside the other. */
typedef enum {
    AT_THE_FACES,
    AT_THE_MIDDLE,    /* all but the middle layer, or the middle two */
    AT_HALF,          /* the same, but on an even cube half of it */
    UP_TO_THE_MIDDLE, /* each depth in turn */
    UP_TO_HALF
} pattern_depths;

typedef struct {
    const char *name, *notation;
} named_moves;

typedef struct {
    named_moves moves;
    pattern_depths depths;
    int least_size; /* below which it is another of the list, or nothing */
} big_pattern;

#define CHECKERBOARD "U2 D2 F2 B2 L2 R2"
#define SIX_SPOTS "U D' R L' F B' U D'"
#define FOUR_SPOTS "F2 B2 U D' R2 L2 U D'"
#define CUBE_IN_A_CUBE "F L F U' R U F2 L2 U' L' B D' B' L2 U"
#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
#define SIX_CROSSES "R2 L' D F2 R' D' R' L U' D R D B2 R' U D2"
#define VERTICAL_STRIPES "F U F R L2 B D' R D2 L D' B R2 L F U F"
#define ANACONDA "L U B' U' R L' B R' F B' D R D' F'"
#define PYTHON "F2 R' B' U R' L F' L F' B D' R B L2"

static const named_moves for_3x3[] = {
    {"Checkerboard", CHECKERBOARD},
    {"Six spots", SIX_SPOTS},
    {"Four spots", FOUR_SPOTS},
    {"Cube in a cube", CUBE_IN_A_CUBE},
    {"Cube in a cube in a cube", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"},
    {"Superflip", SUPERFLIP},
    {"Six crosses", SIX_CROSSES},
    {"Plus and minus", "U2 R2 L2 U2 R2 L2"},
    {"Vertical stripes", VERTICAL_STRIPES},
    {"Six Ts", "F2 R2 U2 F' B D2 L2 F B"},
    {"Anaconda", ANACONDA},
    {"Python", PYTHON},
};

static const named_moves for_2x2[] = {
    {"Three checkerboards", "U R F2 U R F2 R U F' R"},
    {"Cube in a cube", "R F U' R2 U F' R U F2 R2"},
    {"Four checkerboards", "R2 F2 R2 U2"},
    {"Vertical stripes", "R2 F2 R2"},
};

/* Those that need a larger cube come last, so that a number is the same pattern at each size. */
static const big_pattern for_big_cubes[] = {
    {{"Checkerboard", CHECKERBOARD}, UP_TO_THE_MIDDLE, 4},
    {{"Six spots", SIX_SPOTS}, AT_THE_MIDDLE, 4},
    {{"Four spots", FOUR_SPOTS}, AT_THE_MIDDLE, 4},
    {{"Cube in a cube", CUBE_IN_A_CUBE}, AT_HALF, 4},
    {{"Cubes in cubes", CUBE_IN_A_CUBE}, UP_TO_HALF, 4},
    {{"Superflip", SUPERFLIP}, AT_THE_FACES, 4},
    {{"Six crosses", SIX_CROSSES}, AT_THE_MIDDLE, 4},
    {{"Vertical stripes", VERTICAL_STRIPES}, AT_THE_MIDDLE, 4},
    {{"Anaconda", ANACONDA}, AT_THE_MIDDLE, 4},
    {{"Python", PYTHON}, AT_THE_MIDDLE, 4},
    {{"Six frames", SIX_SPOTS}, AT_THE_FACES, 5},
    {{"Six targets", SIX_SPOTS}, UP_TO_THE_MIDDLE, 5},
};

int pattern_count(int size) {
    if (size < BIG_CUBE_SIZE) {
        return (int)(size == 2 ? COUNT_OF(for_2x2) : COUNT_OF(for_3x3));
    }
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(for_big_cubes); i++) {
        count += for_big_cubes[i].least_size <= size;
    }
    return count;
}

static void add_moves(cube_pattern *pattern, const char *notation, int size, int layers) {
    for (text_cursor rest = cursor_of(notation); !cursor_at_end(rest);) {
        cube_move turn = {0};
        const bool is_move = text_read_move(cursor_take_until(&rest, ' '), 3, &turn);
        assert(is_move && pattern->move_count < PATTERN_MAX_MOVES);
        (void)is_move;
        pattern->moves[pattern->move_count++] =
            move_layers(size, move_leading_face(turn), 0, layers - 1, move_amount(turn));
    }
}

cube_pattern pattern_at(int size, int number) {
    assert(number >= 0 && number < pattern_count(size));
    const big_pattern row =
        size >= BIG_CUBE_SIZE
            ? for_big_cubes[number]
            : (big_pattern){size == 2 ? for_2x2[number] : for_3x3[number], AT_THE_FACES, size};
    const bool takes_half = row.depths == AT_HALF || row.depths == UP_TO_HALF;
    const int deepest = row.depths == AT_THE_FACES ? 1 : (size - !takes_half) / 2;
    cube_pattern pattern = {.name = row.moves.name};
    for (int layers = row.depths >= UP_TO_THE_MIDDLE ? 1 : deepest; layers <= deepest; layers++) {
        add_moves(&pattern, row.moves.notation, size, layers);
    }
    text_moves(pattern.moves, (size_t)pattern.move_count, pattern.notation,
               sizeof pattern.notation);
    return pattern;
}
