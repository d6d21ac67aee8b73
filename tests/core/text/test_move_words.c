#include "core/base/array.h"
#include "core/text/move_words.h"
#include "support/suite.h"

#include <string.h>

static void moves_have_their_names_and_phrases(void) {
    static const struct {
        int size;
        cube_face face;
        int first, last, turns;
        const char *name, *phrase;
    } cases[] = {
        {2, FACE_L, 0, 0, -1, "L'", "left face anticlockwise"},
        {2, FACE_L, 0, 1, 1, "x'", "rotate the cube down"},
        {3, FACE_R, 1, 1, 1, "M'", "middle layer up"},
        {3, FACE_F, 1, 1, 1, "S", "middle layer clockwise"},
        {3, FACE_D, 0, 1, 2, "Dw2", "two down layers half turn"},
        {4, FACE_R, 0, 1, 1, "Rw", "two right layers clockwise"},
        {4, FACE_R, 0, 2, 1, "3Rw", "three right layers clockwise"},
        {4, FACE_R, 1, 1, 1, "2R", "right layer 2 clockwise"},
        {4, FACE_R, 2, 2, 1, "2L'", "left layer 2 anticlockwise"},
        {4, FACE_L, 1, 2, -1, "2-3Rw", "right layers 2 to 3 clockwise"},
        {5, FACE_D, 2, 2, 1, "3U'", "up layer 3 anticlockwise"},
        {6, FACE_U, 0, 5, 2, "y2", "rotate the cube left twice"},
        {7, FACE_B, 0, 5, -1, "6Bw'", "six back layers anticlockwise"},
        {7, FACE_F, 1, 5, -1, "2-6Fw'", "front layers 2 to 6 anticlockwise"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cube_move move = move_layers(cases[i].size, cases[i].face, cases[i].first,
                                           cases[i].last, cases[i].turns);
        ASSERT_TEXT(text_move(move).text, cases[i].name);
        ASSERT_TEXT(text_move_phrase(move).text, cases[i].phrase);
    }
}

static void no_two_moves_of_a_size_are_called_the_same(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        move_name names[AXIS_COUNT * 3 * CUBE_MAX_SIZE * CUBE_MAX_SIZE];
        short_text phrases[COUNT_OF(names)];
        int count = 0;
        for (int i = 0; i < AXIS_COUNT * 3 * size; i++) {
            for (int first = 0, last = i % size; first <= last; first++, count++) {
                const cube_move move =
                    move_layers(size, (cube_face)(i / size / 3), first, last, 1 + i / size % 3);
                names[count] = text_move(move);
                phrases[count] = text_move_phrase(move);
            }
        }
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                CU_ASSERT(strcmp(names[i].text, names[j].text) != 0);
                CU_ASSERT(strcmp(phrases[i].text, phrases[j].text) != 0);
            }
        }
    }
}

static void an_algorithm_has_small_letters_for_wide_turns(void) {
    const cube_move moves[] = {move_layers(3, FACE_R, 0, 1, -1), move_face(3, FACE_U, 2),
                               move_layers(3, FACE_F, 0, 1, 1), move_layers(4, FACE_R, 0, 1, 1)};
    char text[20];
    text_algorithm(moves, 4, text, sizeof text);
    CU_ASSERT_STRING_EQUAL(text, "r' U2 f Rw");
    cube_move read;
    REQUIRE(text_read_move(cursor_of("r'"), 3, &read));
    CU_ASSERT(move_equal(read, moves[0]));
    CU_ASSERT_FALSE(text_read_move(cursor_of("rw"), 3, &read));
    CU_ASSERT_FALSE(text_read_move(cursor_of("r"), 2, &read));
}

SUITE(TEST(moves_have_their_names_and_phrases), TEST(an_algorithm_has_small_letters_for_wide_turns),
      TEST(no_two_moves_of_a_size_are_called_the_same))
