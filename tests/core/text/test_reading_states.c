#include "core/base/array.h"
#include "core/base/text_buffer.h"
#include "core/cube/legality.h"
#include "core/cube/six_strings.h"
#include "core/text/fault_words.h"
#include "core/text/public_cube.h"
#include "core/text/reader.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

#define MIXED "L2 F D' B U2 R' F2 D L' U B' R2 D'"

typedef struct {
    char text[640];
} words;

/* The stickers in an alphabet, with `gap` after every `run` of them. */
static words spell(const cube_state *cube, const char *alphabet, int run, const char *gap) {
    words spelt = {{0}};
    for (int i = 0, used = 0; i < sticker_count(cube->size); i++) {
        used += snprintf(spelt.text + used, sizeof spelt.text - (size_t)used, "%c%s",
                         alphabet[cube->stickers[i]], (i + 1) % run == 0 ? gap : "");
    }
    return spelt;
}

/* The state, or "line:column message". */
static words parse(const char *text) {
    words result;
    rubik_cube cube;
    rubik_error error;
    if (rubik_parse(text, 0, &cube, &error) == RUBIK_OK) {
        snprintf(result.text, sizeof result.text, "%s", cube.state);
    } else {
        snprintf(result.text, sizeof result.text, "%u:%u %s", error.line, error.column,
                 error.message);
    }
    return result;
}

static cube_state random_cube(int size, random_source *random) {
    cube_state cube = cube_fresh(size);
    for (int i = 0; i < 40; i++) {
        cube_apply(&cube, any_move(size, random));
    }
    return cube;
}

static void every_layout_gives_the_same_cube(void) {
    static const char *const alphabets[] = {"URFDLB", "urfdlb", "WRGYOB", "wrgyob"};
    static const char *const gaps[] = {"", " ", ",", ", ", "\n", "\r\n\r\n", " // a face\n"};
    random_source random = {21};
    for (int round = 0; round < 336; round++) {
        const int size = 2 + (int)random_below(&random, 2);
        const cube_state cube = random_cube(size, &random);
        const int runs[] = {1, size, size * size};
        const char *gap = gaps[round % 7];
        const words text = spell(&cube, alphabets[round % 4],
                                 strlen(gap) > 2 ? size * size : runs[round % 3], gap);
        ASSERT_TEXT(parse(text.text).text, cube_to_letters(&cube).text);
    }
}

static void the_printed_net_reads_back(void) {
    random_source random = {22};
    for (int round = 0; round < 200; round++) {
        const cube_state state = random_cube(2 + round % 2, &random);
        const rubik_cube cube = cube_to_public(&state, scheme_western());
        char net[RUBIK_NET_CAPACITY];
        REQUIRE(rubik_format_net(&cube, RUBIK_NET_PLAIN, net, sizeof net, NULL) == RUBIK_OK);
        ASSERT_TEXT(parse(net).text, cube.state);
        CU_ASSERT_EQUAL(rubik_format_net(&cube, RUBIK_NET_ANSI, net, sizeof net, NULL), RUBIK_OK);
        CU_ASSERT_EQUAL(rubik_format_net(&cube, RUBIK_NET_PLAIN, net, 50, NULL),
                        RUBIK_BAD_ARGUMENT);
    }
}

/* What comes out must be solved by the same moves, and show the colours that went in. */
static void any_scheme_held_any_way(void) {
    static const char *const alphabets[] = {"WRGBOY", "YRGWOB", "GOWYBR",
                                            "012345", "QAZ9X1", "ULFDRB"};
    random_source random = {23};
    cube_reading reading = {0};
    for (int round = 0; round < 240; round++) {
        const int size = 2 + round / 6 % 2;
        cube_move moves[30];
        cube_state cube = cube_fresh(size);
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            cube_apply(&cube, moves[i] = any_move(size, &random));
        }
        const words text = spell(&cube, alphabets[round % 6], 1, "");
        REQUIRE(reader_read_cube(text.text, strlen(text.text), 3, &reading, NULL) == RUBIK_OK);
        CU_ASSERT(reading.is_state);
        CU_ASSERT(reading.has_scheme == (round % 6 < 3));
        CU_ASSERT(reading.notes == (round % 6 == 5 ? 1U << NOTE_FACES_AS_COLOURS : 0));
        if (reading.has_scheme) {
            const rubik_cube coloured = cube_to_public(&reading.start, reading.scheme);
            ASSERT_TEXT(spell(&reading.start, coloured.colours, 1, "").text, text.text);
            CU_ASSERT(
                memcmp(scheme_of_public(&coloured).colour, reading.scheme.colour, FACE_COUNT) == 0);
        }
        uint8_t values[FACE_COUNT];
        CU_ASSERT(cube_face_values(&reading.start, values));
        CU_ASSERT(memcmp(values, "\0\1\2\3\4\5", FACE_COUNT) == 0);
        moves_invert(moves, COUNT_OF(moves));
        cube_apply_all(&reading.start, moves, COUNT_OF(moves));
        CU_ASSERT(cube_is_solved(&reading.start));
    }
    reader_free_reading(&reading);
}

static void six_strings(void) {
    const cube_state cube = cube_after(cube_fresh(3), MIXED);
    text_buffer text = {0};
    for (int i = 0; i < STICKERS_OF_3X3; i++) {
        text_buffer_add_string(&text, i == 0 ? "[\n  \"" : i % 9 == 0 ? "\",\n  \"" : "");
        text_buffer_add(&text,
                        &COLOUR_INITIALS[cube.stickers[six_string_sticker(3, i / 9, i % 9,
                                                                          RUBIK_BOTTOM_FLIPPED)]],
                        1);
    }
    text_buffer_add_string(&text, "\"\n]\n");
    ASSERT_TEXT(parse(text_buffer_text(&text)).text, cube_to_letters(&cube).text);
    text_buffer_free(&text);

    rubik_sides sides;
    REQUIRE(rubik_parse_sides(
                "['aaaaaaaaA', “bbbbbbbbb”, 'ccccccccc', 'ddddddddd', 'eeeeeeeee', '123456789']",
                &sides, NULL) == RUBIK_OK);
    ASSERT_TEXT(sides.side[0], "aaaaaaaaA");
    ASSERT_TEXT(sides.side[5], "123456789");
    ASSERT_CONTAINS(parse("[\"GGGGGGGGG\", \"BBBBBBBB\"]").text, "1:16 wrong length: Back has 8");
    ASSERT_CONTAINS(parse("[\"GGGGGGGGG\"]").text, "1:13 Back is missing");
    ASSERT_CONTAINS(parse("[\"GGGG-GGGG\"]").text, "1:7 Front must hold only letters");
}

static words exchanged(cube_state cube, int a, int b) {
    const uint8_t first = cube.stickers[a];
    cube.stickers[a] = cube.stickers[b];
    cube.stickers[b] = first;
    return spell(&cube, COLOUR_INITIALS, 9, "\n");
}

static void impossible_cubes_are_named(void) {
    static const char *const rows[][2] = {
        {"UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBB",
         "wrong length: a state has 54 stickers, or 24 for a 2x2, but this has 53"},
        {"UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLL", "but this has 40"},
        {"UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB", "but this has 36"},
        {"WWWWRRRRGGGGYYYYOOOOBBBBB", "but this has 25"},
        {"UUUURRRRFFFFDDDDLLLLBBBB UUUURRRRFFFFDDDDLLLLBBBB", "but this has 48"},
        {"U U\nU U\nL L F F R R B B\nL L F F R R B\nD D\nD D", "but this has 23"},
        {"UUUURRRRFFEFDDDDLLLLBBBB", "1:11 wrong colour count: a cube has six colours, and \"E\" "
                                     "on the front face's bottom left"},
        {"RRWWRRRRGGGGYYYYOOOOBBBB",
         "red is on 6 stickers and white on 2, but each colour must be on 4"},
        {"RURURURURURURURURURURURU", "put a space between"},
        {"WWWWWWWWW RRRRWRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO RBBBBBBBB", "wrong colour count"},
        {"WWWWWWWWR RRRRWRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB",
         "the up and right centres are both white"},
        {"WWWWWWWWR GRRRRRRRR GGWGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB",
         "1:9 this state is impossible: the red-white-green corner at up-front-right is twisted "
         "anticlockwise"},
        {"WWWWWRWWW RWRRRRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB",
         "the red-white edge at up-right is flipped"},
        {"WWWWWWWWW RBRRRRRRR GGGGGGGGG YYYYYYYYY OOOOOOOOO BRBBBBBBB",
         "the edges at up-right and up-back are swapped"},
        {"WWWWWWWWW GRRRRRRRR GGRGGGGGG YYYYYYYYY OOOOOOOOO BBBBBBBBB",
         "does not exist: its colours are in the wrong order"},
        {"WWWWWWWWW RYRRRRRRR GGGGGGGGG YRYYYYYYY OOOOOOOOO BBBBBBBBB",
         "the white-yellow edge at up-right does not exist"},
        {"WWWWWWWWW RGRRRRRRR GGGGGGGRG YYYYYYYYY OOOOOOOOO BBBBBBBBB", "edge appears twice, at"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_CONTAINS(parse(rows[i][0]).text, rows[i][1]);
    }
    const cube_state mixed = cube_after(cube_fresh(3), MIXED);
    const words flipped = exchanged(mixed, piece_sticker(3, EDGE_SIDES, EDGE_DF, 0),
                                    piece_sticker(3, EDGE_SIDES, EDGE_DF, 1));
    ASSERT_CONTAINS(parse(flipped.text).text, "an edge is flipped, and nothing tells which");
}

static void likely_slips_are_suggested(void) {
    cube_state mixed = cube_after(cube_fresh(3), MIXED);
    REQUIRE(mixed.stickers[0] != mixed.stickers[1]);
    ASSERT_CONTAINS(parse(exchanged(mixed, 0, 1).text).text,
                    "(stickers 1 and 2) would make it legal");

    const cube_letters letters = cube_to_letters(&mixed);
    char reordered[STICKERS_OF_3X3 + 1] = {0};
    static const size_t net_order[] = {FACE_U, FACE_L, FACE_F, FACE_R, FACE_B, FACE_D};
    for (size_t i = 0; i < FACE_COUNT; i++) {
        memcpy(reordered + 9 * i, letters.text + 9 * net_order[i], 9);
    }
    ASSERT_CONTAINS(parse(reordered).text, "a legal cube in the face order U L F R B D");

    char cure[64];
    snprintf(cure, sizeof cure, "top middle sticker (sticker 2) were %s",
             scheme_names(scheme_western()).of[mixed.stickers[1]]);
    mixed.stickers[1] = mixed.stickers[0];
    ASSERT_CONTAINS(parse(spell(&mixed, COLOUR_INITIALS, 1, "").text).text, cure);
}

static void single_letters_are_moves_unless_they_are_a_cube(void) {
    const char *moves = "U U U F U R R R F R F F D D D D L L L L B B B B";
    const cube_state turned = cube_after(cube_fresh(3), moves);
    ASSERT_TEXT(parse(moves).text, cube_to_letters(&turned).text);
    cube_reading reading = {0};
    REQUIRE(reader_read_cube(moves, strlen(moves), 3, &reading, NULL) == RUBIK_OK);
    CU_ASSERT(!reading.is_state);
    CU_ASSERT(reading_notes_has(reading.notes, NOTE_LETTERS_AS_MOVES));
    const char *mistyped = "U U U U R R R R F F F F D D D D L L L L B B B";
    REQUIRE(reader_read_cube(mistyped, strlen(mistyped), 3, &reading, NULL) == RUBIK_OK);
    CU_ASSERT(!reading.is_state);
    CU_ASSERT(reading_notes_has(reading.notes, NOTE_LETTERS_AS_MOVES));
    reader_free_reading(&reading);

    /* Each has 24 letters and digits. */
    const char *half_turns = "R2 U2 F2 D2 L2 B2 R2 F2 U2 L2 D2 B2";
    const cube_state halved = cube_after(cube_fresh(3), half_turns);
    ASSERT_TEXT(parse(half_turns).text, cube_to_letters(&halved).text);
    ASSERT_CONTAINS(parse("Rw Uw Fw Rw Uw Fw Rw Uw Fw Rw Uw F K").text, "1:36 \"K\" is not a move");
}

static void pycubers_net_reads_back(void) {
    const char *net = "      [w][g]\n      [w][g]\n[o][o][g][y][r][r][w][b]\n"
                      "[o][o][g][y][r][r][w][b]\n      [y][b]\n      [y][b]\n";
    ASSERT_TEXT(parse(net).text, "UFUFRRRRFDFDDBDBLLLLUBUB");
}

static void reids_string(void) {
    const char *after_r = "UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR";
    ASSERT_TEXT(parse(after_r).text, "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    static const char *const rows[][2] = {
        {"FU UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR",
         "at up-front is flipped"},
        {"UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB",
         "20 pieces, but this has 19"},
        {"UF UR UB UL DF DR DB DL FR FL BR UFR URB UBL ULF DRF DFL DLB DBR",
         "1:34 in Reid's string, piece 12 is the edge at BL"},
        {"UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR U",
         "1:69 there is more after"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_CONTAINS(parse(rows[i][0]).text, rows[i][1]);
    }
}

static void unread_and_stray_stickers_are_named(void) {
    static const char *const rows[][2] = {
        {"UFUFRRRRFDFDDBDBLLLLUBUB.",
         "1:25 this state has its 24 stickers, but also a stray \".\" after sticker 24"},
        {"UFUF2RRRRFDFDDBDBLLLLUBUB",
         "1:5 this state has its 24 stickers, but also a stray \"2\" after sticker 4"},
        {"UFUFRRRRFD?DDBDBLLLLUBUB", "1:11 this state has an unread sticker: \"?\" stands for the "
                                     "front face's bottom left sticker (sticker 11)"},
        {"UXUFRRRRFDXXDBDBLLLLXXXX",
         "7 stickers that are unread, or none of its six colours: numbers 2, 11, 12, 21 to 24"},
        {"WGWG RRRR GYGY YBYB OOOO ????", "numbers 21 to 24"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_CONTAINS(parse(rows[i][0]).text, rows[i][1]);
    }
}

/* However a state is laid out, one slip must not turn it into moves. */
static void a_slip_in_a_state_is_never_played(void) {
    static const char *const alphabets[] = {"URFDLB", "urfdlb", "WRGYOB"};
    static const char strays[] = "?Xx.M2'3";
    random_source random = {24};
    for (int round = 0; round < 3000; round++) {
        const int size = 2 + (int)random_below(&random, 2);
        const int runs[] = {1, size, size * size, sticker_count(size)};
        const int run = runs[random_below(&random, COUNT_OF(runs))];
        const cube_state cube = random_cube(size, &random);
        words text = spell(&cube, alphabets[random_below(&random, COUNT_OF(alphabets))], run, " ");
        const char stray = strays[random_below(&random, sizeof strays - 1)];
        const bool inserts = round % 2 == 0;
        for (int slips = !inserts && stray == 'X' ? 1 + round % 9 : 1; slips > 0; slips--) {
            const int sticker = (int)random_below(&random, (uint32_t)sticker_count(size));
            char *at = text.text + sticker + sticker / run;
            memmove(at + inserts, at, strlen(at) + 1);
            *at = stray;
        }
        cube_reading reading = {0};
        const rubik_status status =
            reader_read(cursor_of(text.text), (reader_options){.size = 3}, &reading, NULL);
        if (status == RUBIK_OK && !reading.is_state) {
            ASSERT_TEXT(text.text, "refused");
        }
        reader_free_reading(&reading);
    }
}

static void a_larger_cube_does_not_fit_the_old_calls(void) {
    random_source random = {25};
    for (int size = 4; size <= CUBE_MAX_SIZE; size++) {
        const cube_state cubes[] = {cube_fresh(size), random_cube(size, &random)};
        const int runs[] = {size, size * size, sticker_count(size)};
        for (size_t i = 0; i < COUNT_OF(cubes) * COUNT_OF(runs); i++) {
            ASSERT_CONTAINS(parse(spell(&cubes[i % 2], FACE_LETTERS, runs[i / 2], " ").text).text,
                            short_text_of("for a %dx%d, call rubik_puzzle_read", size, size).text);
        }
    }
}

static void hear_note(void *context, const char *text) {
    text_buffer_add_string(context, text);
}

static void the_kind_can_be_told(void) {
    const char *small = "UFUFRRRRFDFDDBDBLLLLUBUB";
    text_buffer notes = {0};
    rubik_read_options options = {sizeof options, .input = RUBIK_INPUT_MOVES, .note = hear_note,
                                  .context = &notes};
    rubik_cube cube;
    rubik_error error;
    REQUIRE(rubik_read(small, &options, &cube, NULL) == RUBIK_OK);
    ASSERT_TEXT(cube.state, parse("U F U F R4 F D F D D B D B L4 U B U B").text);
    CU_ASSERT_EQUAL(rubik_read("T perm: R", &options, &cube, NULL), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(notes.length, 0);
    REQUIRE(rubik_read("(R) x2", &options, &cube, NULL) == RUBIK_OK);
    ASSERT_CONTAINS(text_buffer_text(&notes), "read as a rotation");
    options.niss = true;
    REQUIRE(rubik_read("F (R U)", &options, &cube, NULL) == RUBIK_OK);
    ASSERT_TEXT(cube.state, parse("U' R' F").text);

    options.input = RUBIK_INPUT_STATES;
    REQUIRE(rubik_read(small, &options, &cube, NULL) == RUBIK_OK);
    ASSERT_TEXT(cube.state, small);
    const rubik_status status = rubik_read("R U", &options, &cube, &error);
    ASSERT_TEXT(rubik_status_code(status), "impossible_cube");
    ASSERT_CONTAINS(error.message, "but this has 2");
    options.from = &cube;
    CU_ASSERT_EQUAL(rubik_read("R", &options, &cube, NULL), RUBIK_BAD_ARGUMENT);
    text_buffer_free(&notes);
}

static void faults_of_a_painting(void) {
    cube_state cube = cube_fresh(2);
    cube.stickers[3] = cube.stickers[9] = STICKER_BLANK;
    const cube_fault blank = cube_check(&cube, NULL);
    ASSERT_TEXT(text_fault(&cube, &blank, scheme_names(scheme_western())).text,
                "2 stickers have no colour yet");
    ASSERT_TEXT(text_fault_remedy(3, &blank).text, "");
    ASSERT_TEXT(text_fault_remedy(3, &(cube_fault){.kind = FAULT_TWISTED, .count = 1}).text,
                "twist any one corner anticlockwise");
    ASSERT_TEXT(text_sticker(2, 9).text, "the front face's top right sticker");
    ASSERT_TEXT(text_sticker(3, 48).text, "the back face's middle left sticker");
}

static void public_calls(void) {
    rubik_cube cube;
    REQUIRE(rubik_parse("WWWWRRRRGGGGBBBBOOOOYYYY", 3, &cube, NULL) == RUBIK_OK);
    CU_ASSERT(rubik_is_solved(&cube));
    CU_ASSERT(rubik_validate(&cube, NULL) == RUBIK_OK);
    REQUIRE(rubik_apply(&cube, "R", &cube, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(rubik_apply(&cube, "U M", &cube, NULL), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(rubik_parse("K", 3, &cube, NULL), RUBIK_BAD_INPUT);
    ASSERT_TEXT(cube.state, "UFUFRRRRFDFDDBDBLLLLUBUB");
    ASSERT_TEXT(cube.colours, "WRGBOY");
    CU_ASSERT(!rubik_is_solved(&cube));
    CU_ASSERT(!rubik_is_solved(NULL));
    CU_ASSERT_FALSE(rubik_is_solved(&(rubik_cube){.state = "UUUUUUUUUUUUUUUUUUUUUUUU"}));

    rubik_error error;
    CU_ASSERT_EQUAL(rubik_validate(&(rubik_cube){.state = "UUUFURRRFRFFDDDDLLLLBBBB"}, &error),
                    RUBIK_IMPOSSIBLE_CUBE);
    ASSERT_CONTAINS(error.message, "twisted");
    CU_ASSERT_EQUAL(rubik_validate(&(rubik_cube){.state = "UUUURRRRffffDDDDLLLLBBBB"}, &error),
                    RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(error.column, 9);
    memset(&cube, 'U', sizeof cube);
    CU_ASSERT_EQUAL(rubik_validate(&cube, &error), RUBIK_IMPOSSIBLE_CUBE);
    ASSERT_CONTAINS(error.message, "wrong length");
    CU_ASSERT_EQUAL(rubik_validate(NULL, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_parse(NULL, 3, &cube, NULL), RUBIK_BAD_ARGUMENT);
    CU_ASSERT_EQUAL(rubik_parse("R", 4, &cube, NULL), RUBIK_BAD_ARGUMENT);
}

SUITE(TEST(every_layout_gives_the_same_cube), TEST(the_printed_net_reads_back),
      TEST(any_scheme_held_any_way), TEST(six_strings), TEST(impossible_cubes_are_named),
      TEST(likely_slips_are_suggested), TEST(single_letters_are_moves_unless_they_are_a_cube),
      TEST(pycubers_net_reads_back), TEST(reids_string), TEST(unread_and_stray_stickers_are_named),
      TEST(a_slip_in_a_state_is_never_played), TEST(a_larger_cube_does_not_fit_the_old_calls),
      TEST(the_kind_can_be_told), TEST(faults_of_a_painting), TEST(public_calls))
