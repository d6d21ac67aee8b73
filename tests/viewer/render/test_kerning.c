#include "core/base/array.h"
#include "core/base/error.h"
#include "support/suite.h"
#include "viewer/render/fonts.h"
#include "viewer/render/kerning.h"

#include <stdlib.h>

static void pairs_are_found_behind_an_extension(void) {
    static const uint16_t words[] = {
        1, 0,  0,      0, 10,     /* the header */
        1, 4,                     /* one lookup */
        9, 0,  1,      8,         /* an extension with one subtable */
        1, 2,  0,      8,         /* which is of pairs */
        1, 12, 4,      0, 1,  18, /* listed one by one */
        1, 1,  7,                 /* after glyph 7 */
        2, 8,  0xFFE2, 9, 12,     /* glyph 8 comes 30 closer, and glyph 9 stays 12 away */
    };
    unsigned char gpos[2 * COUNT_OF(words)];
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        gpos[2 * i] = (unsigned char)(words[i] >> 8);
        gpos[2 * i + 1] = (unsigned char)words[i];
    }
    CU_ASSERT_EQUAL(kerning_between(gpos, 7, 8), -30);
    CU_ASSERT_EQUAL(kerning_between(gpos, 7, 9), 12);
    CU_ASSERT_EQUAL(kerning_between(gpos, 7, 7), 0);
    CU_ASSERT_EQUAL(kerning_between(gpos, 8, 7), 0);
}

static void it_agrees_with_stb_wherever_that_finds_a_pair(void) {
    font_face *face = calloc(1, sizeof *face);
    REQUIRE(face != NULL);
    REQUIRE(font_open(face, FONT_REGULAR));
    int kerned = 0;
    for (int left = ' '; left <= '~'; left++) {
        for (int right = ' '; right <= '~'; right++) {
            const int ours = font_kerning(face, face->glyphs[left], face->glyphs[right]);
            const int theirs = stbtt_GetCodepointKernAdvance(&face->info, left, right);
            CU_ASSERT(ours == theirs || theirs == 0);
            kerned += ours != 0;
        }
    }
    CU_ASSERT(kerned > 50);
    free(face);
}

SUITE(TEST(pairs_are_found_behind_an_extension),
      TEST(it_agrees_with_stb_wherever_that_finds_a_pair))
