/* Characters that the embedded fonts lack. It needs Noto Sans CJK, which is CFF in a .ttc, and
 * DejaVu Sans, which is TrueType. */
#include "core/base/text_buffer.h"
#include "support/suite.h"
#include "viewer/render/fonts.h"
#include "viewer/render/offscreen.h"
#include "viewer/system/installed_fonts.h"

enum { SIZE = 40 };

typedef struct {
    installed_fonts installed;
    int questions;
} font_shelf;

/* A file that is no font comes first, as one of a kind that cannot be read might. */
static bool next_font(void *context, draw_font font, uint32_t character, int *position,
                      font_file *file) {
    static const unsigned char other_kind[16] = "wOF2";
    font_shelf *shelf = context;
    *file = (font_file){other_kind, 0};
    return shelf->questions++ == 0 ||
           installed_fonts_next(&shelf->installed, font == FONT_BOLD, character, position,
                                &file->bytes, &file->index);
}

static font_face *open_face(font_shelf *shelf, draw_font font) {
    font_face *face = calloc(1, sizeof *face);
    REQUIRE(face != NULL);
    REQUIRE(font_open(face, font, (font_finder){.next = next_font, .context = shelf}));
    return face;
}

static font_pen pen_after(font_face *face, const char *text) {
    font_pen pen = font_pen_start(face, SIZE, text, strlen(text));
    while (font_pen_advance(&pen)) {
    }
    return pen;
}

static void other_scripts_come_from_the_system_and_only_then_is_it_asked(void) {
    for (draw_font font = FONT_REGULAR; font < FONT_COUNT; font++) {
        font_shelf shelf = {0};
        font_face *face = open_face(&shelf, font);
        const float latin = pen_after(face, "Größe · 3×3…").width;
        CU_ASSERT_EQUAL(shelf.questions, 0);

        CU_ASSERT_DOUBLE_EQUAL(pen_after(face, "三阶Größe · 3×3…").width, latin + 2 * SIZE, 0.01);
        static const char *const letters[] = {"阶", "あ", "한", "Ⴀ"};
        for (size_t i = 0; i < sizeof letters / sizeof *letters; i++) {
            const font_glyph glyph = pen_after(face, letters[i]).glyph;
            CU_ASSERT(glyph.index != 0);
            CU_ASSERT(!stbtt_IsGlyphEmpty(glyph.font, glyph.index));
        }
        CU_ASSERT_EQUAL(pen_after(face, "\U0010FFFF").glyph.index, 0);

        const int asked = shelf.questions;
        pen_after(face, "三阶あ한\U0010FFFF");
        CU_ASSERT_EQUAL(shelf.questions, asked);
        free(face);
        installed_fonts_close(&shelf.installed);
    }
}

static void arrows_differ_with_no_other_font(void) {
    font_face *face = calloc(1, sizeof *face);
    REQUIRE(face != NULL);
    REQUIRE(font_open(face, FONT_REGULAR, (font_finder){0}));
    font_pen pen = font_pen_start(face, SIZE, "←↑→↓", strlen("←↑→↓"));
    for (int last = 0; font_pen_advance(&pen); last = pen.glyph.index) {
        CU_ASSERT(pen.glyph.index != 0);
        CU_ASSERT(pen.glyph.index != last);
    }
    free(face);
}

enum { COLUMNS = 70, ROWS = 70, CELL = 22 };

static void add_row(draw_list *list, int row) {
    draw_command *command = &list->commands[list->count++];
    *command = (draw_command){DRAW_TEXT,
                              {255, 255, 255, 255},
                              {0, 0, COLUMNS * CELL, 2 * ROWS * CELL},
                              .text = {{0, (float)((2 * row + 1) * CELL)},
                                       FONT_REGULAR,
                                       CELL,
                                       (uint32_t)list->text_length,
                                       3 * COLUMNS}};
    for (int column = 0; column < COLUMNS; column++) {
        list->text_length += unicode_put((uint32_t)(0x4E00 + row * COLUMNS + column),
                                         list->text + list->text_length);
    }
}

/* There are more of them than the atlas has room or slots for, and than the face remembers. */
static void thousands_of_ideographs_in_a_frame_look_as_they_do_in_small_numbers(void) {
    font_shelf shelf = {0};
    offscreen screen = offscreen_open(COLUMNS * CELL, 2 * ROWS * CELL);
    renderer_destroy(screen.renderer);
    const render_host host = {SDL_GL_GetProcAddress, {.next = next_font, .context = &shelf}};
    REQUIRE(renderer_create(host, &screen.renderer, NULL) == RUBIK_OK);
    draw_list *list = calloc(1, sizeof *list);
    REQUIRE(list != NULL);
    screen.frame.overlay = list;
    for (int row = 0; row < ROWS; row++) {
        add_row(list, row);
    }
    picture all;
    REQUIRE(renderer_capture(screen.renderer, &screen.frame, &all, NULL) == RUBIK_OK);
    const size_t row_bytes = (size_t)2 * CELL * COLUMNS * CELL * PICTURE_CHANNELS;
    CU_ASSERT(memcmp(all.pixels, all.pixels + row_bytes, row_bytes) != 0);
    for (int row = 0; row < ROWS; row += 23) {
        list->count = list->text_length = 0;
        add_row(list, row);
        offscreen_capture(&screen);
        const size_t start = (size_t)row * row_bytes;
        CU_ASSERT(memcmp(screen.image.pixels + start, all.pixels + start, row_bytes) == 0);
    }
    picture_free(&all);
    free(list);
    offscreen_close(&screen);
    installed_fonts_close(&shelf.installed);
}

static glyph_metrics measure_block(draw_font font, uint32_t character) {
    (void)font;
    return (glyph_metrics){character == 0x9636 ? 1.0F : 0.5F, 0.25F, -0.5F, 0.5F, 0};
}

/* It marks only the bitmap's last texel. */
static void paint_block(draw_font font, uint32_t character, float size, draw_point pen,
                        glyph_bitmap bitmap) {
    (void)font;
    CU_ASSERT_EQUAL(size, SIZE);
    CU_ASSERT_EQUAL(pen.x, -9);
    CU_ASSERT_EQUAL(pen.y, 21);
    bitmap.texels[(bitmap.height - 1) * bitmap.stride + bitmap.width - 1] = (uint8_t)character;
}

static void a_system_with_no_font_files_paints_the_glyphs(void) {
    font_face *face = calloc(1, sizeof *face);
    font_atlas *atlas = calloc(1, sizeof *atlas);
    REQUIRE(face != NULL);
    REQUIRE(atlas != NULL);
    REQUIRE(font_open(face, FONT_REGULAR,
                      (font_finder){.measure = measure_block, .paint = paint_block}));
    font_atlas_clear(atlas);
    CU_ASSERT_DOUBLE_EQUAL(pen_after(face, "阶三R").width, 1.5F * SIZE + pen_after(face, "R").width,
                           0.01);
    static const char *const letters[] = {"阶", "三", "阶"};
    for (size_t i = 0; i < sizeof letters / sizeof *letters; i++) {
        const font_pen pen = pen_after(face, letters[i]);
        const atlas_glyph *glyph = font_atlas_find(atlas, &pen, 0);
        REQUIRE(glyph != NULL);
        CU_ASSERT_EQUAL(atlas->texels[glyph->y + glyph->height - 1][glyph->x + glyph->width - 1],
                        (uint8_t)pen.character);
    }
    CU_ASSERT_EQUAL(atlas->glyph_count, 2);
    free(atlas);
    free(face);
}

SUITE(TEST(other_scripts_come_from_the_system_and_only_then_is_it_asked),
      TEST(arrows_differ_with_no_other_font),
      TEST(thousands_of_ideographs_in_a_frame_look_as_they_do_in_small_numbers),
      TEST(a_system_with_no_font_files_paints_the_glyphs))
