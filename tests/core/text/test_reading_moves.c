#include "core/base/array.h"
#include "core/base/text_buffer.h"
#include "core/text/move_words.h"
#include "core/text/read/notation.h"
#include "core/text/reader.h"
#include "support/cubes.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[640];
} outcome;

/* The moves in plain notation, or "line:column message". */
static outcome read_sized(const char *text, int size) {
    outcome result;
    move_list moves = {0};
    rubik_error error;
    if (reader_read_moves(text, strlen(text), size, &moves, &error) == RUBIK_OK) {
        text_moves(moves.moves, moves.count, result.text, sizeof result.text);
    } else {
        snprintf(result.text, sizeof result.text, "%u:%u %s", error.line, error.column,
                 error.message);
    }
    move_list_free(&moves);
    return result;
}

static void ordinary_spellings(void) {
    static const char *const rows[][2] = {
        {"", ""},
        {"F B' D2 Lw 2Uw' f2 M E' S2 x Y' Z2", "F B' D2 Lw Uw' Fw2 M E' S2 x y' z2"},
        {"2R 2U' 2F2 2r", "M' E S2 Rw"},
        {"F2' F'2 F1 F3 F3' Fi F2i Rwi", "F2 F2 F F' F F' F2 Rw'"},
        {"F4 D0 L6 B12345678901234567890123", "L2 B'"},
        {"F’ F‘ F′ F´ Fʼ F`", "F' F' F' F' F' F'"},
        {"F’ D´\xC2\xA0L", "F' D' L"},
        {"FD'L2B3", "F D' L2 B'"},
        {"F,D', L2,", "F D' L2"},
        {"x2Uw F'2Lw", "x2 Uw F2 Lw"},
        {"(F D)2 (L B)'", "F D F D B' L'"},
        {"(F D)2' (L B)'2", "D' F' D' F' B' L' B' L'"},
        {"(F)*2 (D) * 2 (L) x 2 (B)×2 (U)x 2", "F F D D L L B B U U"},
        {"(F) x2 (D) x (L)x' (B) x 2Rw", "F x2 D x L x' B x Rw"},
        {"1. (F D) x\n2. L", "F D x L"},
        {"(F D) (2f)", "F D"},
        {"(F) D (2)", "F D"},
        {"(F D)0 () ()9999999999 L", "L"},
        {"[F D, L]", "F D L D' F' L'"},
        {"[F D: L]2", "F D L D' F' F D L D' F'"},
        {"[x: [(F, D)', L]]'", "x L D' F' L' F D x'"},
        {"F // D\nL /* B\nU */ R # D\rB", "F L R B"},
        {"(F // first\nD)2", "F D F D"},
        {"F D . L (3f)", "F D L"},
        {"F D L  (3f*, 3q) // found at once", "F D L"},
        {"7. F D", "F D"},
        {"7) F\n8) D", "F D"},
        {"7: F", "F"},
        {"7\tF", "F"},
        {"\xEF\xBB\xBF"
         "F\tD\xC2\xA0L\xE2\x80\x89"
         "B\xE3\x80\x80U\r\n",
         "F D L B U"},
        {"FW' DW2 LI RwI", "Fw' Dw2 L' Rw'"},
        {"[r] [u'] [f2] [l] [d] [b']", "x y' z2 x' y' z"},
        {"[r, u] [r: U]", "Rw Uw Rw' Uw' Rw U Rw'"},
        {"Rv Dv Fv2 Lv'", "x y' z2 x"},
        {"2-3Rw 1-2Uw' 2-2Fw2 2-3r", "Lw' Uw' S2 Lw'"},
        {"Ex1. F\nExtra 2: D\nE3: (L)^2", "F D L L"},
        {"E1. F D", "F D"},
        {"1. F\nE2) D", "F D"},
        {"E1 F . E2 . D", "E F E2 D"},
        {"F ^(D L) B ^(U (R)2)", "R' R' U' L' D' F B"},
        {"(F) x2' (D) x3'", "F x2 D x"},
        {"T perm: F D", "F D"},
        {"2. Aa = F D", "F D"},
        {"- **Sune:** F D", "F D"},
        {"(OLL 21) F D", "F D"},
        {"Scramble\nF D\nCross: L\nF2L: B", "F D L B"},
        {"\"F D\"", "F D"},
        {"`F D'`", "F D'"},
        {"FDLBRUFD", "F D L B R U F D"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(read_sized(rows[i][0], 3).text, rows[i][1]);
    }
}

static void refusals_give_the_cause_and_the_place(void) {
    static const char *const rows[][2] = {
        {"F D 2'", "1:5 \"2\" belongs to no move"},
        {"F 3Lw", "1:3 \"3Lw\" is not a move of a 3x3"},
        {"F’ K", "1:4 \"K\" is not a move"},
        {"F\r\nD\r L K", "3:4 \"K\" is not a move"},
        {"F В", "1:3 \"В\" (U+0412) is not a move"},
        {"F \x1b[0m", "1:3 \"<U+001B>\" is not a move"},
        {"F\x92", "1:2 \"�\" (U+FFFD) is not a move"},
        {"F \xC2\x9B", "1:3 \"<U+009B>\" is not a move"},
        {"F ' D", "1:3 \"'\" must come straight after a move"},
        {"F''", "1:3 \"'\" must come straight after a move"},
        {"m2", "1:1 \"m\" is not a move: the slices"},
        {"F (D (L)", "1:3 this \"(\" is never closed"},
        {"F D]", "1:4 this \"]\" closes no bracket"},
        {"(F D]", "1:5 \"]\" comes where \")\" should"},
        {"[F D]", "1:1 square brackets hold"},
        {"[F, D, L]", "1:6 \",\" comes where \"]\" should"},
        {"F: D", "1:2 \":\" belongs in a conjugate"},
        {"(F D)x2", "1:6 this is ambiguous"},
        {"(F D) x3 L", "1:7 this is ambiguous"},
        {"F D (x3)", "1:5 this is ambiguous"},
        {"12.34, 9.87", "1:1 \"12.34, 9.87\" looks like solve times"},
        {"R U F D L B\nB' L' D' F' (twice)", "2:14 \"twice\" is not a move"},
        {"F Sune", "1:3 \"Sune\" is not a move"},
        {"[F, D] X6", "1:8 this is ambiguous"},
        {"1-3Rw", "1:1 \"1-3Rw\" is not a move of a 3x3"},
        {"3-2Rw", "1:1 \"3-2Rw\" is not a move of a 3x3"},
        {"2-3R", "1:1 \"2-3R\" is not a move of a 3x3"},
        {"F ^D", "1:3 moves on the inverse are written"},
        {"[F, ^(D)]", "1:5 moves on the inverse are written"},
        {"(F D K) L", "1:6 \"K\" is not a move"},
        {"(K) L", "1:2 \"K\" is not a move"},
        {"F (sexy move) F'", "1:4 \"sexy\" is not a move"},
        {"F D L (twice)", "1:8 \"twice\" is not a move"},
        {"F D L oops: B", "1:7 \"oops\" is not a move"},
        {"Setup: F\nU: [R, D]", "2:2 \":\" belongs in a conjugate"},
        {"T perm: F K", "1:11 \"K\" is not a move"},
        {"Scramble:", "1:1 \"Scramble\" is a heading, with no cube"},
        {"Up: UUF UUF UUF", "is not a move"},
        {" my shopping list", "1:2 \"my shopping list\" is neither moves nor a state"},
        {"(F D) 3", "1:7 \"3\" belongs to no move"},
        {"(F D)(3)", "1:7 \"3\" belongs to no move"},
        {"(F D)*\n2. L", "1:6 a number of repeats"},
        {"(F D)*", "1:6 a number of repeats"},
        {"F /* D", "1:3 this comment is never closed"},
        {"F (19) D", "1:4 \"19\" belongs to no move"},
        {"12.34 F", "1:1 \"12\" belongs to no move"},
        {"UUUURRRRFFFFDDDDLLLLBBBB", "0:0 this is a state"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_CONTAINS(read_sized(rows[i][0], 3).text, rows[i][1]);
    }
    ASSERT_CONTAINS(read_sized("F E", 2).text, "1:3 \"E\" turns a middle layer, which a 2x2");
    ASSERT_CONTAINS(read_sized("F Lw", 2).text, "1:3 \"Lw\" turns a middle layer");
    ASSERT_CONTAINS(read_sized("F", 8).text, "the size must be from 2 to 7");
}

static void links(void) {
    static const char *const rows[][2] = {
        {"https://alpha.twizzle.net/edit/?alg=%5BF%2C+D%5D+%2F%2F+a%0AL&setup-alg=B%E2%80%99",
         "B' F D F' D' L"},
        {"alg.cubing.net/?setup=F-_D&amp;alg=(L_B)2&view=playback#top // mine", "F' D L B L B"},
        {"alpha.twizzle.net/edit/?experimental-setup-alg=F&alg=D", "F D"},
        {"https://www.cubedb.net/?rank=3&scramble=F-_D&alg=L2_%2F%2F_a%0AB-", "F' D L2 B'"},
        {"cubedb.net/?puzzle=3x3&type=alg&alg=F", "F"},
        {"alg.cubing.net/?setup=F&alg=D_L&type=alg", "F L' D' D L"},
        {"alg.cubing.net/?alg=2%26%2345%3B3Rw-", "Lw"},
        {"Mine: twizzle.net/?alg=F+^(D)&setup-alg=L", "D' L F"},
        {"3. http://alg.cubing.net?alg=F2", "F2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(read_sized(rows[i][0], 3).text, rows[i][1]);
    }
    ASSERT_CONTAINS(read_sized("https://example.org/?alg=F", 3).text, "1:9 only links to Twizzle");
    ASSERT_CONTAINS(read_sized("https://alg.cubing.net/", 3).text, "holds no moves");
    ASSERT_CONTAINS(read_sized("alg.cubing.net/?alg=F D", 3).text, "1:23 a link has no spaces");
    ASSERT_CONTAINS(read_sized("alg.cubing.net/?alg=F_K", 3).text,
                    "1:21 in the link's moves (line 1, column 3)");
    ASSERT_CONTAINS(read_sized("twizzle.net/?alg=F&puzzle=skewb", 3).text, "puzzle \"skewb\"");

    const char *small = "twizzle.net/?setup-alg=F+D&alg=L&puzzle=2x2x2&setup-anchor=end";
    ASSERT_CONTAINS(read_sized(small, 3).text, "the link is for a 2x2");
    cube_reading reading = {0};
    REQUIRE(reader_read_cube(small, strlen(small), 3, &reading, NULL) == RUBIK_OK);
    CU_ASSERT(reading.start.size == 2);
    CU_ASSERT(reading.setup_count == 3);
    CU_ASSERT(reading.moves.count == 4);
    CU_ASSERT(reading_notes_has(reading.notes, NOTE_LINK_ENDS_AT_SETUP));
    const char *unnamed = "alg.cubing.net/?alg=M";
    REQUIRE(reader_read_cube(unnamed, strlen(unnamed), 2, &reading, NULL) == RUBIK_OK);
    CU_ASSERT(reading.start.size == 3);
    reader_free_reading(&reading);
}

/* Reads `before` and `after`, each so many times, around a move. */
static outcome read_wrapped(const char *before, const char *after, int times) {
    text_buffer text = {0};
    for (int i = 0; i <= 2 * times; i++) {
        text_buffer_add_string(&text, i < times ? before : i == times ? "F" : after);
    }
    REQUIRE(!text.failed);
    const outcome result = read_sized(text_buffer_text(&text), 3);
    text_buffer_free(&text);
    return result;
}

static void limits_are_exact_and_named(void) {
    ASSERT_TEXT(read_wrapped("(", ")", NOTATION_MAX_DEPTH).text, "F");
    ASSERT_CONTAINS(read_wrapped("(", ")", NOTATION_MAX_DEPTH + 1).text,
                    "1:65 brackets are nested deeper than the limit of 64");
    ASSERT_TEXT(read_wrapped(" ", "", READER_MAX_TEXT - 1).text, "F");
    ASSERT_CONTAINS(read_wrapped(" ", "", READER_MAX_TEXT).text, "limit of 1 MiB");
    ASSERT_CONTAINS(read_sized("(F D)500000", 3).text, "F D F D");
    ASSERT_CONTAINS(read_sized("(F D)500000 L", 3).text,
                    "1:13 this makes more moves than the limit of 1,000,000");
    ASSERT_CONTAINS(read_sized("(F D)99999999999999999999", 3).text, "limit of 1,000,000");
    ASSERT_CONTAINS(read_wrapped("[", ", D]", 40).text, "limit of 1,000,000");
    /* Moves that are made and then dropped cost time too. */
    ASSERT_CONTAINS(read_wrapped("((F)999999)0 ", "", 1000).text, "limit of 1,000,000");
}

static void a_refusal_leaves_what_was_read_before(void) {
    cube_reading reading = {0};
    char text[16];
    REQUIRE(reader_read_cube("L B", 3, 3, &reading, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(reader_read_cube("(F D)99 K", 9, 2, &reading, NULL), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(reader_read_moves("F K", 3, 3, &reading.moves, NULL), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(reader_read_moves("U K", 1, 3, &reading.moves, NULL), RUBIK_OK);
    text_moves(reading.moves.moves, reading.moves.count, text, sizeof text);
    ASSERT_TEXT(text, "L B U");
    CU_ASSERT_EQUAL(reading.start.size, 3);
    REQUIRE(reader_read_cube("D", 1, 3, &reading, NULL) == RUBIK_OK);
    text_moves(reading.moves.moves, reading.moves.count, text, sizeof text);
    ASSERT_TEXT(text, "D");
    reader_free_reading(&reading);
}

static void printed_moves_read_back(void) {
    random_source random = {11};
    for (int round = 0; round < 3000; round++) {
        const int size = 2 + round % 2;
        cube_move moves[60];
        const size_t count = random_below(&random, COUNT_OF(moves) + 1);
        for (size_t i = 0; i < count; i++) {
            moves[i] = any_move(size, &random);
        }
        char text[COUNT_OF(moves) * sizeof(move_name)];
        text_moves(moves, count, text, sizeof text);
        ASSERT_TEXT(read_sized(text, size).text, text);
    }
}

static void links_to_the_page(void) {
    static const char *const rows[][2] = {
        {"https://example.org/a/?cube=R+U%27#top", "R U'"},
        {"http://localhost:8000/?place=learn&amp;cube=F%20D&moves=L2", "F D L2"},
        {"https://example.org/?cube=alg.cubing.net%2F%3Falg%3DF-", "F'"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(read_sized(rows[i][0], 3).text, rows[i][1]);
    }
    static const char *const refused[][2] = {
        {"https://a.org/?cube=R+K", "1:21 in the link's cube (line 1, column 3)"},
        {"https://a.org/?cube=R&moves=K", "1:29 in the link's moves (line 1, column 1)"},
        {"https://a.org/?cube=R&size=9", "puzzle \"9\""},
        {"https://a.org/?cube=R&size=2", "the link is for a 2x2"},
        {"https://a.org/?cube=https://a.org/?cube=R", "only links to"},
        {"https://a.org/?cube=R U", "only links to"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        ASSERT_CONTAINS(read_sized(refused[i][0], 3).text, refused[i][1]);
    }
}

SUITE(TEST(ordinary_spellings), TEST(refusals_give_the_cause_and_the_place), TEST(links),
      TEST(limits_are_exact_and_named), TEST(a_refusal_leaves_what_was_read_before),
      TEST(printed_moves_read_back), TEST(links_to_the_page))
