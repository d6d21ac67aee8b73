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

/* Each cube's moves, its state or "!line:column", with a bar after it; then the note. */
static transcript drain(cube_source *source) {
    text_buffer seen = {0};
    for (const source_cube *cube; (cube = cube_source_next(source)) != NULL;) {
        char moves[200];
        if (cube->status != RUBIK_OK) {
            text_buffer_format(&seen, "!%u:%u|", cube->error.line, cube->error.column);
        } else {
            text_moves(cube->reading.moves.moves, cube->reading.moves.count, moves, sizeof moves);
            text_buffer_format(&seen, "%s|", cube->reading.is_state ? cube->result.state : moves);
        }
    }
    transcript all;
    snprintf(all.text, sizeof all.text, "%s%s", text_buffer_text(&seen), cube_source_note(source));
    text_buffer_free(&seen);
    cube_source_close(source);
    return all;
}

static transcript from_text(const char *text, source_layout layout) {
    cube_source *source = NULL;
    REQUIRE(cube_source_open(line_reader_of_memory(text, strlen(text)),
                             (source_options){.size = 3, .layout = layout}, &source,
                             NULL) == RUBIK_OK);
    return drain(source);
}

static transcript from_file(const char *path, int size, source_layout layout) {
    cube_source *source = NULL;
    REQUIRE(cube_source_open(line_reader_of_file(path),
                             (source_options){.size = size, .layout = layout}, &source,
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
    text_buffer_clear(&text);
    text_buffer_format(&text, "{%*s", 64 << 20, "}");
    cube_source *source = NULL;
    rubik_error error;
    CU_ASSERT_EQUAL(cube_source_open(line_reader_of_memory(text.bytes, text.length),
                                     (source_options){.size = 3}, &source, &error),
                    RUBIK_BAD_INPUT);
    ASSERT_CONTAINS(error.message, "limit of 64 MiB");
    text_buffer_free(&text);
}

static void files_that_cannot_be_read(void) {
    cube_source *source = NULL;
    rubik_error error;
    CU_ASSERT_EQUAL(cube_source_open(line_reader_of_file(TEST_DATA "/none"),
                                     (source_options){.size = 3}, &source, &error),
                    RUBIK_SYSTEM_ERROR);
    CU_ASSERT_EQUAL(cube_source_open(line_reader_of_file(TEST_DATA), (source_options){.size = 3},
                                     &source, &error),
                    RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "directory");
    CU_ASSERT_PTR_NULL(source);
}

SUITE(TEST(a_cube_on_each_line), TEST(one_state_over_several_lines), TEST(reconstructions),
      TEST(pastes_and_arguments_are_one_cube), TEST(exports_give_the_scrambles_of_one_size),
      TEST(limits_spoil_only_their_own_cube), TEST(files_that_cannot_be_read))
