/* Reading and writing cubes from 4x4 up. */
#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/cube/six_strings.h"
#include "core/text/cycles.h"
#include "core/text/diagram.h"
#include "core/text/move_words.h"
#include "core/text/net.h"
#include "core/text/reader.h"
#include "core/text/scramble_size.h"
#include "support/cubes.h"
#include "support/slips.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* The size and the moves, the state, or "line:column message". */
static short_text read_as(int size, const char *text) {
    cube_reading reading = {0};
    rubik_error error;
    if (reader_read_cube(text, strlen(text), size, &reading, &error) != RUBIK_OK) {
        return short_text_of("%u:%u %s", error.line, error.column, error.message);
    }
    char moves[200];
    text_moves(reading.moves.moves, reading.moves.count, moves, sizeof moves);
    const short_text result = reading.is_state
                                  ? short_text_of("%s", cube_to_letters(&reading.start).text)
                                  : short_text_of("%d: %s", reading.start.size, moves);
    reader_free_reading(&reading);
    return result;
}

typedef struct {
    int size;
    const char *text, *result;
} text_row;

static void moves_are_read_as_sign_has_them(void) {
    static const text_row rows[] = {
        {4, "r 2r Rw2 3Rw' 3r 2R 3R 1R 1Rw 4R", "4: Rw Rw Rw2 3Rw' 3Rw 2R 2L' R R L'"},
        {4, "2-3Rw 2-3l 1-2u 3-4r 4Rw", "4: 2-3Rw 2-3Rw' Uw Lw' x"},
        {4, "m e2 s' M", "4: 2-3Rw' 2-3Uw2 2-3Fw' 2-3Rw'"},
        {5, "m M E S [m: U]", "5: 2-4Rw' 3R' 3U' 3F 2-4Rw' U 2-4Rw"},
        {6, "M m (3Rw U)2 Rw2U2Rw", "6: 3-4Rw' 2-5Rw' 3Rw U 3Rw U Rw2 U2 Rw"},
        {7, "1. 3Rw2 6Uw' 2-6f (3f*)", "7: 3Rw2 6Uw' 2-6Fw"},
        {5, "Sexy: 3Rw U // e s m", "5: 3Rw U"},
        {6, "Scramble: 3Rw 3Uw2\ncentres 3Uw2 3Rw' done", "6: 3Rw 3Uw2 3Uw2 3Rw'"},
        {3, "alg.cubing.net/?puzzle=4x4x4&setup=Rw_U-&alg=2%26%2345%3B3Rw2", "4: Rw U' 2-3Rw2"},
        {3, "https://alpha.twizzle.net/edit/?puzzle=7x7x7&alg=3Rw+2-4u", "7: 3Rw 2-4Uw"},
        {3, "https://cubedb.net/?puzzle=5x5&scramble=3Rw-&alg=3r", "5: 3Rw' 3Rw"},
        {3, "https://example.org/?cube=3Rw&size=6&moves=m", "6: 3Rw 2-5Rw'"},
        {7, "https://alg.cubing.net/?alg=r", "3: Rw"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(read_as(rows[i].size, rows[i].text).text, rows[i].result);
    }
}

static void a_refusal_says_which_size_would_do(void) {
    static const text_row rows[] = {
        {3, "R 3Rw", "1:3 \"3Rw\" is not a move of a 3x3: it needs a cube of size 4 or more"},
        {4, "2-5r", "1:1 \"2-5r\" is not a move of a 4x4: it needs a cube of size 5 or more"},
        {7, "U 8R",
         "1:3 \"8R\" is not a move of a 7x7: it needs a cube of size 8, and the largest"},
        {3, "R m2", "they are for a 4x4 or larger"},
        {5, "3-2r", "\"3-2r\" is not a move of a 5x5"},
        {3, "3Rw U 6Fw 5R", "size 4 or more, and a later move needs size 6"},
        {3, "3Rw U 5Fw Q", "size 4 or more, and a later move needs size 5"},
        {6, "R'3Uw", "1:1 \"R'3Uw\" needs a space: it may be \"R' 3Uw\" or \"R'3 Uw\""},
        {6, "U R23Uw", "1:3 \"R23Uw\" needs a space: it may be \"R2 3Uw\" or"},
        {6, "Rw3Uw", "it may be \"Rw 3Uw\" or \"Rw3 Uw\""},
        {5, "U rw'", "1:4 \"w\" is not a move: the wide turn is written Rw'"},
        {3, "R2w", "is written Rw2"},
        {6, "U 3R w", "is written 3Rw"},
        {6, "U2R w2", "is written Rw2"},
        {5, "Sexy", "is neither moves nor a state"},
        {3, "https://alg.cubing.net/?puzzle=8x8x8&alg=R", "\"8x8x8\", not a cube from 2x2 to 7x7"},
        {3, "[\"UUUUUUUUUUUUUUUU\", \"UUUUUUUUU\"]",
         "Back has 9, where each of the six strings has 16"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_CONTAINS(read_as(rows[i].size, rows[i].text).text, rows[i].result);
    }
    char eight[6 * 8 * 8 + 1] = {0};
    for (size_t i = 0; i + 1 < sizeof eight; i++) {
        eight[i] = FACE_LETTERS[i / 64];
    }
    ASSERT_CONTAINS(read_as(7, eight).text,
                    "384, as a cube of size 8 does; the largest is the 7x7");
}

static void every_move_reads_back_from_its_name(void) {
    random_source random = {1};
    for (int i = 0; i < 1000; i++) {
        const cube_move move = any_move(BIG_CUBE_SIZE + i % 4, &random);
        cube_move read = {0};
        CU_ASSERT(text_read_move(cursor_of(text_move(move).text), move.size, &read));
        CU_ASSERT(move_equal(read, move));
    }
}

static void write_form(text_buffer *text, const cube_state *cube, int form) {
    const int per_face = cube->size * cube->size;
    if (form < 2) {
        net_write(text, cube, scheme_western(), RUBIK_NET_PLAIN);
        text_buffer_add_string(text, form == 1 ? "// my cube" : "");
    }
    for (int i = 0; form == 2 && i < sticker_count(cube->size); i++) {
        const int sticker =
            six_string_sticker(cube->size, i / per_face, i % per_face, RUBIK_BOTTOM_FLIPPED);
        text_buffer_format(text, "%s%c%s",
                           i == 0              ? "[\""
                           : i % per_face == 0 ? "\", \""
                                               : "",
                           COLOUR_INITIALS[cube->stickers[sticker]],
                           i + 1 == sticker_count(cube->size) ? "\"]" : "");
    }
    const int runs[] = {1, cube->size, per_face, CUBE_MAX_STICKERS};
    for (int i = 0; form > 2 && i < sticker_count(cube->size); i++) {
        text_buffer_format(text, "%s%c", i % runs[form - 3] == 0 ? " " : "",
                           (form % 2 == 0 ? FACE_LETTERS : "wrgyob")[cube->stickers[i]]);
    }
}

static void a_state_has_its_own_size_in_every_form(void) {
    random_source random = {2};
    for (int i = 0; i < 4 * 7 * 2; i++) {
        cube_state cube = cube_fresh(BIG_CUBE_SIZE + i % 4);
        for (int turn = 0; i >= 4 * 7 && turn < 100; turn++) {
            cube_apply(&cube, any_move(cube.size, &random));
        }
        text_buffer text = {0};
        write_form(&text, &cube, i % 7);
        ASSERT_TEXT(read_as(3, text_buffer_text(&text)).text, cube_to_letters(&cube).text);
        text_buffer_free(&text);
    }
}

static void a_state_with_a_slip_is_never_played(void) {
    random_source random = {3};
    for (int i = 0; i < 120; i++) {
        const cube_state cube =
            i < 24 ? cube_fresh(BIG_CUBE_SIZE + i % 4) : any_cube(BIG_CUBE_SIZE + i % 4, &random);
        text_buffer text = {0};
        write_form(&text, &cube, i / 4 % 2 == 0 ? 4 : 6);
        REQUIRE(text.bytes != NULL);
        char *at = text.bytes + 1 + random_below(&random, cube.size);
        const char slips[] = {' ', *at == 'U' ? 'R' : 'U', 'x'};
        *at = slips[i % 3];
        ASSERT_CONTAINS(read_as(cube.size, text.bytes).text, " state ");
        text_buffer_free(&text);
    }
}

static void moves_that_are_as_long_as_a_state_stay_moves(void) {
    static const char *const units[] = {"R U F D L B ", "RU FD LB ", "R2 U2 F2 ", "RR UU FF "};
    for (size_t i = 0; i < 4 * COUNT_OF(units); i++) {
        text_buffer text = {0};
        for (size_t size = BIG_CUBE_SIZE + i % 4, left = size * size; left > 0; left--) {
            text_buffer_add_string(&text, units[i / 4]);
        }
        /* Doubled letters that fill a state are taken for one, so these have a turn more. */
        text_buffer_add_string(&text, i / 4 == 3 ? "D" : "");
        ASSERT_CONTAINS(read_as(3, text_buffer_text(&text)).text, "3: R");
        text_buffer_free(&text);
    }
}

static void faults_are_named_with_their_place(void) {
    static const struct {
        int size, a, b;
        const char *words;
    } rows[] = {
        {4, 13, 33,
         "1:34 this state is impossible: the F-U edge piece (wing) at up-front (layer 2 from the "
         "left face) is "
         "flipped, and a wing cannot flip alone; exchanging the up face's sticker in row 4, "
         "column 2 with the front face's sticker in row 1, column 2 (stickers 14 and 34)"},
        {7, 46, 106,
         "the F-F edge piece (wing) at up-front (layer 3 from the right face) does not exist"},
        {4, 13, 21,
         "there are 3 R-F edge pieces (wings) in place of 2, such as those at up-front (layer 2"},
        {5, 22, 52, "the F-U middle edge at up-front is flipped"},
        {5, 52, 102, "the middle edges at up-front and up-left are swapped"},
        {5, 6, 32,
         "1:7 this state is impossible: wrong centres: of the 24 that turns can bring to the up "
         "face's sticker in row 2, column 2, 5 are R and 3 U"},
        {7, 24, 57, "the up and right centres are both R"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const cube_state fresh = cube_fresh(rows[i].size);
        cube_letters letters = cube_to_letters(&fresh);
        letters.text[rows[i].a] = FACE_LETTERS[fresh.stickers[rows[i].b]];
        letters.text[rows[i].b] = FACE_LETTERS[fresh.stickers[rows[i].a]];
        ASSERT_CONTAINS(read_as(3, letters.text).text, rows[i].words);
    }
    const cube_state fresh = cube_fresh(4);
    cube_letters letters = cube_to_letters(&fresh);
    letters.text[5] = 'R';
    ASSERT_CONTAINS(read_as(3, letters.text).text,
                    "(sticker 6) were U, but that is one guess of several; or else right row 2 "
                    "column 2 (22), or right row 2 column 3 (23)");
}

static void a_scramble_for_a_larger_cube_is_told_by_its_looks(void) {
    static const struct {
        int size;
        const char *text;
        int likely;
    } rows[] = {
        {3, "(R U F D)6 (Rw U Fw2 D)5", 4},
        {3, "(Rw U F)20", 5},
        {4, "(Rw U F)20 x y", 5},
        {5, "(3Rw U Fw D)20", 6},
        {6, "(3Rw U Fw D)25", 7},
        {5, "(Rw U F)20", 0},
        {4, "(Rw U F)15", 0},
        {3, "(Rw U F)9", 0},
        {3, "(R U F)20 Rw Uw", 0},
        {3, "y (Rw U F)20", 0},
        {3, "M (Rw U F)20", 0},
        {3, "", 0},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        move_list moves = {0};
        REQUIRE(reader_read_moves(rows[i].text, strlen(rows[i].text), rows[i].size, &moves, NULL) ==
                RUBIK_OK);
        CU_ASSERT_EQUAL(scramble_larger_size(&moves), rows[i].likely);
        move_list_free(&moves);
    }
}

/* "order: cycles". */
static short_text facts_of(int size, const char *text) {
    move_list list = {0};
    REQUIRE(reader_read_moves(text, strlen(text), size, &list, NULL) == RUBIK_OK);
    const sticker_map effect = moves_effect(size, list.moves, list.count);
    text_buffer cycles = {0};
    text_cycles(&effect, &cycles);
    const short_text facts =
        short_text_of("%lld: %s", (long long)moves_order(size, list.moves, list.count),
                      text_buffer_text(&cycles));
    text_buffer_free(&cycles);
    move_list_free(&list);
    return facts;
}

static void an_algorithm_has_its_order_and_its_cycles(void) {
    ASSERT_TEXT(facts_of(4, "[2R, U R U'] x").text, "60: (UFr BUr RFd)");
    ASSERT_TEXT(facts_of(7, "[3R, U 2L' U']").text, "3: (Uf3r F3dl Fd3r)");
    ASSERT_CONTAINS(facts_of(4, "R U").text, "105: (URF)");
    ASSERT_CONTAINS(facts_of(7, "B").text, "(Bu3l B3dl Bd3r B3ur) (B3u3r");
}

static void the_order_is_when_the_colours_come_back(void) {
    random_source random = {4};
    for (int round = 0; round < 16; round++) {
        const cube_state fresh = cube_fresh(BIG_CUBE_SIZE + round % 4);
        cube_move moves[2];
        moves[0] = any_move(fresh.size, &random);
        moves[1] = any_move(fresh.size, &random);
        cube_state cube = fresh;
        int64_t times = 0;
        for (; times == 0 || !cube_equal(&cube, &fresh); times++) {
            cube_apply_all(&cube, moves, 2);
        }
        CU_ASSERT_EQUAL(moves_order(fresh.size, moves, 2), times);
    }
}

static cube_state after(int size, const cube_move *moves, size_t count) {
    cube_state cube = cube_fresh(size);
    cube_apply_all(&cube, moves, count);
    return cube;
}

static void rewriting_keeps_what_moves_do(void) {
    random_source random = {5};
    for (int round = 0; round < 100; round++) {
        const int size = BIG_CUBE_SIZE + round % 4;
        cube_move moves[40];
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            moves[i] = any_move(size, &random);
        }
        const cube_state plain = after(size, moves, COUNT_OF(moves));
        const size_t count = moves_simplify(moves, COUNT_OF(moves));
        const cube_state simplified = after(size, moves, count);
        CU_ASSERT(cube_equal(&plain, &simplified));
        moves_mirror(moves, count);
        const cube_state mirrored = after(size, moves, count);
        cube_vector position = sticker_position(size, round % sticker_count(size));
        const int value = plain.stickers[sticker_at(size, position)];
        position.at[AXIS_X] *= -1;
        CU_ASSERT_EQUAL(mirrored.stickers[sticker_at(size, position)],
                        value % 3 == FACE_R ? (value + 3) % FACE_COUNT : value);
    }
}

typedef struct {
    int stickers, arrows, exchanges;
} shape_count;

static void count_patch(void *context, const diagram_patch *patch) {
    ((shape_count *)context)->stickers += patch->sticker != DIAGRAM_PLASTIC;
}

static void count_arrow(void *context, diagram_point from, diagram_point to, bool two_heads) {
    CU_ASSERT_NOT_EQUAL(abs(from.x - to.x) + abs(from.y - to.y), 0);
    ((shape_count *)context)->arrows++;
    ((shape_count *)context)->exchanges += two_heads;
}

static void a_picture_has_an_arrow_for_each_corner_and_edge_that_is_away(void) {
    for (int size = BIG_CUBE_SIZE; size <= CUBE_MAX_SIZE; size++) {
        const int shown[] = {[RUBIK_VIEW_3D] = 3 * size * size,
                             [RUBIK_VIEW_NET] = 6 * size * size,
                             [RUBIK_VIEW_TOP] = size * size + 4 * size};
        for (int i = 0; i < 6; i++) {
            const cube_state cube = cube_after(cube_fresh(size), i < 3 ? "U" : "U2");
            const diagram_style style = {.view = (rubik_view)(i % 3),
                                         .coloured = sticker_set_all(size),
                                         .shows_homes = true};
            shape_count count = {0};
            diagram_paint(&cube, &style, &(diagram_painter){&count, count_patch, count_arrow});
            CU_ASSERT_EQUAL(count.stickers, shown[i % 3]);
            CU_ASSERT_EQUAL(count.arrows + count.exchanges, 4 * (size - 1));
            CU_ASSERT_EQUAL(count.exchanges, i < 3 ? 0 : count.arrows);
        }
    }
}

SUITE(TEST(a_picture_has_an_arrow_for_each_corner_and_edge_that_is_away),
      TEST(a_scramble_for_a_larger_cube_is_told_by_its_looks),
      TEST(moves_are_read_as_sign_has_them), TEST(a_refusal_says_which_size_would_do),
      TEST(every_move_reads_back_from_its_name), TEST(a_state_has_its_own_size_in_every_form),
      TEST(a_state_with_a_slip_is_never_played), TEST(moves_that_are_as_long_as_a_state_stay_moves),
      TEST(faults_are_named_with_their_place), TEST(an_algorithm_has_its_order_and_its_cycles),
      TEST(the_order_is_when_the_colours_come_back), TEST(rewriting_keeps_what_moves_do))
