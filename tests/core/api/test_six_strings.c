#include "support/suite.h"

#include <rubik/rubik.h>

#include <stdio.h>
#include <string.h>

static const rubik_sides plain = {
    {"GGGGGGGGG", "YYYYYYYYY", "OOOOOOOOO", "RRRRRRRRR", "WWWWWWWWW", "BBBBBBBBB"}};
static const rubik_sides lettered = {
    {"ABCDEFGHI", "JKLMNOPQR", "STUVWXYZa", "bcdefghij", "klmnopqrs", "tuvwxyz01"}};

static void expect(const rubik_sides *cube, const char *face, rubik_bottom bottom,
                   const char *expected) {
    rubik_sides turned;
    REQUIRE(rubik_rotate_cube(cube, face, "CW", bottom, &turned) == RUBIK_OK);
    char text[64];
    snprintf(text, sizeof text, "%.9s %.9s %.9s %.9s %.9s %.9s", turned.side[0], turned.side[1],
             turned.side[2], turned.side[3], turned.side[4], turned.side[5]);
    ASSERT_TEXT(text, expected);
    REQUIRE(rubik_rotate_cube(&turned, face, "acw", bottom, &turned) == RUBIK_OK);
    CU_ASSERT(memcmp(&turned, cube, sizeof turned) == 0);
}

static void one_colour_faces_with_both_bottoms(void) {
    const char *const rows[][4] = {
        {"Top", "RRRGGGGGG OOOYYYYYY GGGOOOOOO YYYRRRRRR WWWWWWWWW", "BBBBBBBBB", "BBBBBBBBB"},
        {"Bottom", "GGGGGGOOO YYYYYYRRR OOOOOOYYY RRRRRRGGG WWWWWWWWW", "BBBBBBBBB", "BBBBBBBBB"},
        {"Left", "WGGWGGWGG YYBYYBYYB OOOOOOOOO RRRRRRRRR YWWYWWYWW", "BBGBBGBBG", "GBBGBBGBB"},
        {"Right", "GGBGGBGGB WYYWYYWYY OOOOOOOOO RRRRRRRRR WWGWWGWWG", "YBBYBBYBB", "BBYBBYBBY"},
        {"Front", "GGGGGGGGG YYYYYYYYY OOBOOBOOB WRRWRRWRR WWWWWWOOO", "BBBBBBRRR", "RRRBBBBBB"},
        {"Back", "GGGGGGGGG YYYYYYYYY WOOWOOWOO RRBRRBRRB RRRWWWWWW", "OOOBBBBBB", "BBBBBBOOO"},
    };
    for (int row = 0; row < 6; row++) {
        for (int bottom = 0; bottom < 2; bottom++) {
            char expected[64];
            snprintf(expected, sizeof expected, "%s %s", rows[row][1], rows[row][2 + bottom]);
            expect(&plain, rows[row][0], (rubik_bottom)bottom, expected);
        }
    }
}

static void fifty_four_different_stickers(void) {
    expect(&lettered, "Front", RUBIK_BOTTOM_FLIPPED,
           "GDAHEBIFC JKLMNOPQR ST1VW0YZz qcdrfgsij klmnopaXU tuvwxybeh");
    expect(&lettered, "Back", RUBIK_BOTTOM_FLIPPED,
           "ABCDEFGHI PMJQNKROL mTUlWXkZa bctefuhiv dgjnopqrs YVSwxyz01");
    expect(&lettered, "Left", RUBIK_BOTTOM_FLIPPED,
           "kBCnEFqHI JKvMNyPQ1 YVSZWTaXU bcdefghij RlmOopLrs tuGwxDz0A");
    expect(&lettered, "Right", RUBIK_BOTTOM_FLIPPED,
           "ABzDEwGHt sKLpNOmQR STUVWXYZa hebifcjgd klCnoFqrI JuvMxyP01");
    expect(&lettered, "Top", RUBIK_BOTTOM_FLIPPED,
           "bcdDEFGHI STUMNOPQR ABCVWXYZa JKLefghij qnkrolspm tuvwxyz01");
    expect(&lettered, "Bottom", RUBIK_BOTTOM_FLIPPED,
           "ABCDEFYZa JKLMNOhij STUVWXPQR bcdefgGHI klmnopqrs zwt0xu1yv");
    expect(&lettered, "Front", RUBIK_BOTTOM_NET,
           "GDAHEBIFC JKLMNOPQR STtVWuYZv qcdrfgsij klmnopaXU hebwxyz01");
    expect(&lettered, "Back", RUBIK_BOTTOM_NET,
           "ABCDEFGHI PMJQNKROL mTUlWXkZa bc1ef0hiz dgjnopqrs tuvwxySVY");
    expect(&lettered, "Left", RUBIK_BOTTOM_NET,
           "kBCnEFqHI JKzMNwPQt YVSZWTaXU bcdefghij RlmOopLrs AuvDxyG01");
    expect(&lettered, "Right", RUBIK_BOTTOM_NET,
           "ABvDEyGH1 sKLpNOmQR STUVWXYZa hebifcjgd klCnoFqrI tuPwxMz0J");
    expect(&lettered, "Top", RUBIK_BOTTOM_NET,
           "bcdDEFGHI STUMNOPQR ABCVWXYZa JKLefghij qnkrolspm tuvwxyz01");
    expect(&lettered, "Bottom", RUBIK_BOTTOM_NET,
           "ABCDEFYZa JKLMNOhij STUVWXPQR bcdefgGHI klmnopqrs zwt0xu1yv");
}

static void bad_input_leaves_the_result_alone(void) {
    rubik_sides result = plain;
    rubik_sides unended = lettered;
    rubik_sides spaced = lettered;
    unended.side[5][9] = 'x';
    spaced.side[0][3] = ' ';
    CU_ASSERT_EQUAL(rubik_rotate_cube(&lettered, "Up", "CW", 0, &result), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(rubik_rotate_cube(&lettered, "Top", "CWW", 0, &result), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(rubik_rotate_cube(&unended, "Top", "CW", 0, &result), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(rubik_rotate_cube(&spaced, "Top", "CW", 0, &result), RUBIK_BAD_INPUT);
    CU_ASSERT_EQUAL(rubik_rotate_cube(NULL, "Top", "CW", 0, &result), RUBIK_BAD_ARGUMENT);
    CU_ASSERT(memcmp(&result, &plain, sizeof result) == 0);
    CU_ASSERT_EQUAL(rubik_rotate_cube(&lettered, "tOP", "ccw", 0, &result), RUBIK_OK);
}

SUITE(TEST(one_colour_faces_with_both_bottoms), TEST(fifty_four_different_stickers),
      TEST(bad_input_leaves_the_result_alone))
