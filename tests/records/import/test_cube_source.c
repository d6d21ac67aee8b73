#include "core/base/array.h"
#include "core/base/text_buffer.h"
#include "core/text/move_words.h"
#include "records/import/cube_source.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SMALL "UFUFRRRRFDFDDBDBLLLLUBUB"
#define SMALL_NET "     U F\n     U F\nL L  F D  R R  U B\nL L  F D  R R  U B\n     D B\n     D B\n"
#define SIX_SCRAMBLES "R U2 F'|D' L B2|F2 R' D|U L2 B|B' D R2 Fw|L U' F|"

typedef struct {
    char text[1024];
} transcript;

/* Each cube's "name=" and moves, its state or "!line:column", with a bar after it; then the note.
 */
static transcript drain(cube_source *source) {
    text_buffer seen = {0};
    for (const source_cube *cube; (cube = cube_source_next(source)) != NULL;) {
        char moves[200];
        if (cube->status != RUBIK_OK) {
            text_buffer_format(&seen, "!%u:%u|", cube->error.line, cube->error.column);
        } else {
            text_moves(cube->reading.moves.moves, cube->reading.moves.count, moves, sizeof moves);
            const char *name = cube->reading.name.text;
            text_buffer_format(&seen, "%s%s%s|", name, name[0] != '\0' ? "=" : "",
                               cube->reading.is_state ? cube_to_letters(&cube->reading.start).text
                                                      : moves);
        }
    }
    text_buffer notes = {0};
    cube_source_add_notes(source, &notes);
    transcript all;
    snprintf(all.text, sizeof all.text, "%s%s", text_buffer_text(&seen),
             short_text_of_lines(&notes).text);
    text_buffer_free(&notes);
    text_buffer_free(&seen);
    cube_source_close(source);
    return all;
}

static transcript from_text(const char *text, source_layout layout) {
    cube_source *source = NULL;
    REQUIRE(cube_source_open(line_reader_of_memory(text, strlen(text)),
                             (source_options){.reader.size = 3, .layout = layout}, &source,
                             NULL) == RUBIK_OK);
    return drain(source);
}

static transcript from_file(const char *path, int size, source_layout layout) {
    cube_source *source = NULL;
    REQUIRE(cube_source_open(line_reader_of_file(path),
                             (source_options){.reader.size = size, .layout = layout}, &source,
                             NULL) == RUBIK_OK);
    return drain(source);
}

static void a_cube_on_each_line(void) {
    static const char *const rows[][2] = {
        {"# nothing yet\n", "the input holds no cube"},
        {"# Monday\n\nR U\n  \n// none\nF K\r\nD", "R U|!6:3|D|"},
        {"/* a title\nof two lines */\nR /* and\n\n*/ U\nF // no /* opening\nD\n", "R U|F|D|"},
        {"R\nU /* never closed\nF\n", "R|!2:3|"},
        {"1. 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5",
         "UUUURRRRFFFFDDDDLLLLBBBB|"},
        {"R\nUUUFURRRFRFFDDDDLLLLBBBB\nU\n", "R|!2:4|U|"},
        {"RUFDLBRU\nFDLBRUF\nLDBRUFLD\n",
         "R U F D L B R U|F D L B R U F|L D B R U F L D|each line was read as moves, because as "
         "stickers they make no legal cube together"},
        {"UUUUUUUUFURRRRRRRRFFRFFFFFF\nDDDDDDDDDLLLLLLLLLBBBBBBBBB\n", "!1:9|"},
        {"R\nUUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLL\nU\nF\nD\n", "R|!2:0|U|F|D|"},
        {"0202,1111,2323,3535,4444,0505\n", SMALL "|"},
        {"0202\t1111\t2323\t3535\t4444\t0505\n", SMALL "|"},
        {"1. R U\n2. F D\n", "R U|F D|"},
        {SMALL "\n" SMALL "\n", SMALL "|" SMALL "|"},
        {"UUUFURRRFRFFDDDDLLLLBBBB\n" SMALL "\n", "!1:4|" SMALL "|"},
        {"0,5,0,5,1,1,1,1,2,0,2,0,3,2,3,2,4,4,4,4,3,5,3,5\n", "UBUBRRRRFUFUDFDFLLLLDBDB|"},
        {"alg.cubing.net/?alg=R\nhttps://alg.cubing.net/?alg=U\nhttps://alg.cubing.net/?alg=F\n",
         "R|U|F|"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(from_text(rows[i][0], SOURCE_LINES).text, rows[i][1]);
    }
}

static void one_state_over_several_lines(void) {
    for (source_layout layout = SOURCE_LINES; layout <= SOURCE_SINGLE; layout++) {
        ASSERT_TEXT(from_text("# mine\n\n" SMALL_NET "\n", layout).text, SMALL "|");
        ASSERT_TEXT(from_text("UFUF // up\n\nRRRR\n\nFDFD\n\nDBDB\n\nLLLL\n\nUBUB", layout).text,
                    SMALL "|");
        ASSERT_TEXT(from_text("\nUUUF\nURRR\nFRFF\nDDDD\nLLLL\nBBBB\n", layout).text, "!2:4|");
        ASSERT_CONTAINS(from_text("[\n\"GGGGGGGGG\",\n\"BBBBBBBBB\",\n\"OOOOOOOOO\","
                                  "\n\"RRRRRRRRR\",\n\"WWWWWWWWW\",\n\"YYYYYYYYY\"\n]\n",
                                  layout)
                            .text,
                        "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB|");
    }
    ASSERT_CONTAINS(from_text(SMALL_NET "\n" SMALL_NET, SOURCE_LINES).text, "--blocks");
    ASSERT_CONTAINS(from_text(SMALL_NET "\n" SMALL_NET, SOURCE_DETECT).text,
                    SMALL "|" SMALL "|each run");
}

#define FOUR_ROWS(row) row "\n" row "\n" row "\n" row "\n"
#define BIG_SIDES "RRRRRRRRRRRRRRRR\nFFFFFFFFFFFFFFFF\nDDDDDDDDDDDDDDDD\nLLLLLLLLLLLLLLLL\n"
#define BIG_BELT_DOWN FOUR_ROWS("L L L L  F F F F  R R R R  B B B B") FOUR_ROWS("         D D D D")
#define BIG_NET FOUR_ROWS("         U U U U") BIG_BELT_DOWN

static transcript from_big(const char *text, bool is_pipe) {
    line_reader lines = line_reader_of_memory(text, strlen(text));
    lines.is_pipe = is_pipe;
    cube_source *source = NULL;
    REQUIRE(cube_source_open(lines, (source_options){.reader.size = 6}, &source, NULL) == RUBIK_OK);
    return drain(source);
}

static void big_cubes_in_files_and_pipes(void) {
    const cube_state fresh = cube_fresh(4);
    const short_text solved = short_text_of("%s|", cube_to_letters(&fresh).text);
    const char *const rows[][2] = {
        {BIG_NET, solved.text},
        {BIG_NET "\n// mine\n", solved.text},
        {"UUUUUUUUUUUUUUUU\n" BIG_SIDES "BBBBBBBBBBBBBBBB\n", solved.text},
        {"UUUUUUUUUUUUUUUU\n" BIG_SIDES "BBBBBBBBBBBBBBBU\n", "!6:16|"},
        {FOUR_ROWS("         U U U R") BIG_BELT_DOWN, "!1:0|"},
        {"3Rw 2U'\nm2 e2\n7Rw\n", "3Rw 2U'|2-5Rw2 2-5Uw2|!3:1|"},
        {"Parity: 3Rw2 U2 3R\nDots: m' e\n", "Parity=3Rw2 U2 3R|Dots=2-5Rw 2-5Uw'|"},
        {"Case,Algorithm\nUa,3Rw 3Uw\nH,m2 e2\n", "Ua=3Rw 3Uw|H=2-5Rw2 2-5Uw2|"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        ASSERT_TEXT(from_big(rows[i / 2][0], i % 2 == 1).text, rows[i / 2][1]);
    }
    ASSERT_TEXT(from_text(BIG_NET "\n" BIG_NET, SOURCE_BLOCKS).text,
                short_text_of("%s%s", solved.text, solved.text).text);
    ASSERT_CONTAINS(from_text(BIG_NET "\n" BIG_NET, SOURCE_LINES).text, "--blocks");
    ASSERT_TEXT(from_text(FOUR_ROWS(SMALL), SOURCE_LINES).text,
                SMALL "|" SMALL "|" SMALL "|" SMALL "|");
}

static void reconstructions(void) {
    const char *path = TEST_DATA "/reconstructions.txt";
    ASSERT_TEXT(from_file(path, 3, SOURCE_BLOCKS).text,
                "R U R' U' F2 F2 U R U' R'|D2 L B' y R F' D2|");
    ASSERT_CONTAINS(from_file(path, 3, SOURCE_DETECT).text,
                    "U' R'|D2 L B' y R F' D2|each run of lines");
    ASSERT_CONTAINS(from_file(path, 3, SOURCE_LINES).text, "--blocks");
    ASSERT_TEXT(from_text("R // good\nU\nF\n", SOURCE_DETECT).text, "R|U|F|");
    ASSERT_TEXT(from_text("\n# a title\n\nR\n# half way\nU\n\n\nF\nD K\n", SOURCE_BLOCKS).text,
                "R U|!10:3|");
}

static void pastes_and_arguments_are_one_cube(void) {
    ASSERT_TEXT(from_text("R // a\n\nU // b\n", SOURCE_WHOLE).text, "R U|");
    ASSERT_TEXT(from_text("1. 9.87   R\n2. 8.76   U", SOURCE_WHOLE).text, "R|U|");
    ASSERT_TEXT(from_text("1. 9.87   R", SOURCE_SINGLE).text, "!1:4|");
    ASSERT_TEXT(from_text(" ", SOURCE_WHOLE).text, "the input holds no cube");
    ASSERT_TEXT(from_text(" ", SOURCE_SINGLE).text, "|");
}

static void sheets_of_algorithms(void) {
    static const char *const two_cases[] = {
        "Case,Algorithm\nUb,R U'\nT,F D2\n",
        "No.;Name;Moves\n1;Ub;R U'\n2;T;\"F D2\"\n",
        "Alg\tCase\nR U'\tUb\nF D2\tT\n",
        "Ub, R U'\nT, F D2\n",
        "# PLL\n\n| Case | Alg |\n|:--|---|\n| **Ub** | `R U'` |\n| _T_ | F D2 |\n",
        "Ub: R U'\nT: F D2\n",
        "1. Ub - R U'\n2. T - F D2\n",
        "- **Ub**: `R U'`\n- **T**: `F D2`\n",
        "(Ub) R U'\n(T) F D2\n",
        "[Ub] R U'\n[T] F D2\n",
        "Ub\nR U'\n\nT\nF D2\n",
        "Ub:\nR U'\nT:\nF D2\n",
    };
    for (size_t i = 0; i < COUNT_OF(two_cases); i++) {
        ASSERT_TEXT(from_text(two_cases[i], SOURCE_LINES).text, "Ub=R U'|T=F D2|");
        ASSERT_TEXT(from_text(two_cases[i], SOURCE_DETECT).text, "Ub=R U'|T=F D2|");
        ASSERT_TEXT(from_text(two_cases[i], SOURCE_WHOLE).text, "Ub=R U'|T=F D2|");
    }
    static const char *const rows[][2] = {
        {"Ub,R U'\nF,F D2\n", "Ub=R U'|F=F D2|"},
        {"Ub: R U'\nF: F D2\n", "Ub=R U'|F=F D2|"},
        {"Ub  R U'\nF   F D2\n", "Ub=R U'|F=F D2|"},
        {"| Case | Alg |\n|-|-|\n| E | R |\n", "E=R|"},
        {"UF UB\tR U\nUFR UBL\tF D\n", "UF UB=R U|UFR UBL=F D|"},
        {"Case,Alg\nR U,F D\nL B,U R\n", "R U=F D|L B=U R|"},
        {"Ub  R U\nF   F D\nRb  L B\n    U R\n", "Ub=R U|F=F D|Rb=L B|U R|"},
        {"R U (T)\nF D (Ub)\n", "T=R U|Ub=F D|"},
        {"1\tR U\nE1\tF D\n", "1=R U|E1=F D|"},
        {"1.\nR U\n2.\nF D\n", "R U|F D|"},
        {"Scramble #1: R U\nOLL #21: F D\n", "Scramble #1=R U|OLL #21=F D|"},
        {"1. R U\n   F D\n", "R U|F D|an indented line was read as a cube of its own, not as the "
                             "rest of the numbered one above it"},
        {"CASE,ALG\nUb,R U'\n", "Ub=R U'|"},
        {"R U',Ub\n,\nF D2,F\n", "Ub=R U'|F=F D2|"},
        {"R U' (Aa)\nF D2 (T perm)\nL B (F)\n", "Aa=R U'|T perm=F D2|F=L B|"},
        {"PLL,Alg,Other\nF,\"[R, U]\",L B\n", "F=R U R' U'|"},
        {"Sune\nR U\nF D\nF\nL B\n", "Sune=R U|Sune=F D|F=L B|"},
        {"Scramble:\nR U\nF\n\nFinal solution:\nU' R' (2)\n",
         "Scramble=R U|F|Final solution=U' R'|"},
        {"Scrambles\nR U\nF\n", "Scrambles=R U|F|"},
        {"State:\n" SMALL_NET, "State=" SMALL "|"},
        {"Name,State\nmine," SMALL "\n", "mine=" SMALL "|"},
        {"My sheet,\nCase,Alg\nEdges,\nH,R U\nZ,to learn\n",
         "H=R U|3 lines have no cube, and were left out; the first is line 1"},
        {"Aa\nR U\nAb\nF D\nT\n", "Aa=R U|Ab=F D|line 5 has no cube, and was left out"},
        {"Case,Alg\nAa,R U K\nAb,R U\nH,R U, F\nT,\"R U\nF D\"\n", "!2:8|Ab=R U|!4:0|!5:0|"},
        {"Aa: R U\nAb: F K\n", "Aa=R U|!2:7|"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(from_text(rows[i][0], SOURCE_LINES).text, rows[i][1]);
    }
    ASSERT_TEXT(from_text("Ub\nR U\nF\nD L\n\nT\nF D\nL B\n", SOURCE_BLOCKS).text,
                "Ub=R U|F=D L|T=F D L B|");
}

static void moves_are_not_taken_for_names(void) {
    static const char *const rows[][2] = {
        {"R, U, F\nD, L, B\n", "R U F|D L B|"},
        {"R, U F D\nL B\n", "R U F D|L B|"},
        {"R U, F D\nL B, U R\n", "R U F D|L B U R|"},
        {"(U) R F\n(U2) L B\n(U) F D\n", "U R F|U2 L B|U F D|"},
        {"R F (U)\nL B (U)\nF D (twice)\n", "R F U|L B U|!3:6|"},
        {"R U // one, two\nF D\nL B // three, four\nU R\n", "R U|F D|L B|U R|"},
        {"R  U2 F'\nD  L2 B\n", "R U2 F'|D L2 B|"},
        {"(Ub) R\n(F) D\n", "U Bw R|F D|"},
        {"Face 1: UUFUUFUUF\n", "!1:1|"},
        {"U: R D\nF: L B\n", "!1:2|!2:2|"},
        {"nonsense\nR U\nF D\n", "!1:1|R U|F D|"},
        {"R U\noops\nF D\nagain\nL B\n", "R U|!2:1|F D|!4:1|L B|"},
        {"Up: UUFUUFUUF\nRight: RRRRRRRRR\n", "!1:2|!2:1|"},
        {"UUFUUFUUF\nRRRRRRRRR\nFFDFFDFFD\n", "!1:0|"},
        {"wgwg\nrrrr\ngygy\nbbbb\n",
         "!1:1|Rw Rw Rw Rw|!3:1|Bw Bw Bw Bw|each line was read as moves, because as "
         "stickers they make no legal cube together"},
        {"UFUF\nRRRR\nFDFD\nDBDB\nLLLL\nU?XB\n", "!6:2|"},
        {"F\nR U\nUb\nD L\n",
         "F|R U|U Bw|D L|what may be names was read as moves, because all of it is moves"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(from_text(rows[i][0], SOURCE_LINES).text, rows[i][1]);
    }
}

static void a_write_up_is_one_cube_in_the_window(void) {
    const char *attempt = "Scramble:\nR U\n\nU' // one\n\nFinal solution:\nU' R' (2)\n";
    ASSERT_TEXT(from_text(attempt, SOURCE_WHOLE).text, "R U U' R'|");
    ASSERT_TEXT(from_text(attempt, SOURCE_DETECT).text, "R U U' R'|");
    ASSERT_TEXT(from_text("Scramble: R U\nCross: F\nF2L: D\n", SOURCE_WHOLE).text, "R U F D|");
    static const char *const solves[] = {"Start: R U F D L B\nOLL: B' L' D'\nPLL: F' U' R'\n",
                                         "1. 9.87   R U F D L B\n\nB' L' D' // a\nF' U' R' // b\n"};
    for (size_t i = 0; i < COUNT_OF(solves); i++) {
        ASSERT_TEXT(from_text(solves[i], SOURCE_WHOLE).text, "R U F D L B B' L' D' F' U' R'|");
        ASSERT_TEXT(from_text(solves[i], SOURCE_DETECT).text, "R U F D L B B' L' D' F' U' R'|");
    }
    ASSERT_CONTAINS(
        from_text("Scramble: R\nR' // a\n\nScramble: U2\nU // b\nU // c\n", SOURCE_WHOLE).text,
        "R R'|U2 U U|each run");
    ASSERT_TEXT(from_text("Scramble:\n\nR U\n", SOURCE_BLOCKS).text, "R U|");
    ASSERT_CONTAINS(from_text("# by NISS\nR (U)\n", SOURCE_LINES).text,
                    "R U|round brackets were read as groups");
}

static void exports_give_the_scrambles_of_one_size(void) {
    const char *one_other = SIX_SCRAMBLES "took 6 3x3 solves, and left out 1 of other puzzles";
    ASSERT_TEXT(from_file(TEST_DATA "/cstimer_list.txt", 3, SOURCE_LINES).text, one_other);
    ASSERT_TEXT(from_file(TEST_DATA "/cstimer_session.csv", 3, SOURCE_DETECT).text, one_other);
    ASSERT_TEXT(from_file(TEST_DATA "/cstimer_export.txt", 3, SOURCE_LINES).text, SIX_SCRAMBLES
                "R U R'|took 7 3x3 solves, and left out 3 of other puzzles and 1 with no scramble");
    ASSERT_CONTAINS(from_file(TEST_DATA "/cstimer_export.txt", 2, SOURCE_LINES).text,
                    "F R' U2|took 1 2x2 solve, and left out 10");
    ASSERT_CONTAINS(from_file(TEST_DATA "/cstimer_old_export.txt", 3, SOURCE_LINES).text,
                    "R U2 F'|took 1 3x3");
    ASSERT_CONTAINS(
        from_text("1. 9:00.00   1) R U\n2) F D\n2. 9.00   L\nB\n3. x\n", SOURCE_LINES).text,
        "L B|!5:0|took 1");
}

static void limits_spoil_only_their_own_cube(void) {
    text_buffer text = {0};
    text_buffer_format(&text, "R\n%*s\nU\n", 3 * READER_MAX_TEXT, "F");
    ASSERT_TEXT(from_text(text_buffer_text(&text), SOURCE_LINES).text, "R|!2:0|U|");
    ASSERT_TEXT(from_text(text_buffer_text(&text), SOURCE_BLOCKS).text, "!1:0|");
    text_buffer_free(&text);
}

static void files_that_cannot_be_read(void) {
    cube_source *source = NULL;
    rubik_error error;
    CU_ASSERT_EQUAL(cube_source_open(line_reader_of_file(TEST_DATA "/none"),
                                     (source_options){.reader.size = 3}, &source, &error),
                    RUBIK_SYSTEM_ERROR);
    CU_ASSERT_EQUAL(cube_source_open(line_reader_of_file(TEST_DATA),
                                     (source_options){.reader.size = 3}, &source, &error),
                    RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "directory");
    CU_ASSERT_PTR_NULL(source);
}

SUITE(TEST(a_cube_on_each_line), TEST(one_state_over_several_lines),
      TEST(big_cubes_in_files_and_pipes), TEST(reconstructions),
      TEST(pastes_and_arguments_are_one_cube), TEST(sheets_of_algorithms),
      TEST(moves_are_not_taken_for_names), TEST(a_write_up_is_one_cube_in_the_window),
      TEST(exports_give_the_scrambles_of_one_size), TEST(limits_spoil_only_their_own_cube),
      TEST(files_that_cannot_be_read))
