#include "core/base/array.h"
#include "support/suite.h"
#include "viewer/render/fonts.h"
#include "viewer/render/offscreen.h"

enum { WIDTH = 600, HEIGHT = 400 };

static const draw_colour WHITE = {255, 255, 255, 255};
static const draw_rect EVERYWHERE = {0, 0, WIDTH, HEIGHT};
static const double PI = 3.14159265358979;

typedef struct {
    offscreen screen;
    draw_list *list;
} test_canvas;

static test_canvas canvas_open(void) {
    test_canvas canvas = {offscreen_open(WIDTH, HEIGHT), calloc(1, sizeof(draw_list))};
    REQUIRE(canvas.list != NULL);
    canvas.screen.frame.overlay = canvas.list;
    return canvas;
}

static void canvas_close(test_canvas *canvas) {
    offscreen_close(&canvas->screen);
    free(canvas->list);
}

static draw_command *add(test_canvas *canvas, draw_kind kind) {
    draw_command *command = &canvas->list->commands[canvas->list->count++];
    *command = (draw_command){.kind = kind, .colour = WHITE, .clip = EVERYWHERE};
    return command;
}

static draw_command *add_box(test_canvas *canvas, draw_rect rect, float radius, float outline) {
    draw_command *command = add(canvas, DRAW_BOX);
    command->box.rect = rect;
    command->box.radius = radius;
    command->box.outline = outline;
    return command;
}

static draw_command *add_text(test_canvas *canvas, draw_point origin, float size,
                              const char *text) {
    draw_command *command = add(canvas, DRAW_TEXT);
    command->text.origin = origin;
    command->text.size = size;
    command->text.start = (uint32_t)canvas->list->text_length;
    command->text.length = (uint32_t)strlen(text);
    memcpy(canvas->list->text + command->text.start, text, command->text.length);
    canvas->list->text_length += command->text.length;
    return command;
}

static double red_area(const test_canvas *canvas, draw_rect part) {
    double sum = 0;
    for (int y = 0; y < (int)part.height; y++) {
        for (int x = 0; x < (int)part.width; x++) {
            sum +=
                offscreen_pixel(&canvas->screen, part.x + (float)x, part.y + (float)y)[0] / 255.0;
        }
    }
    return sum;
}

/* Draws the list and empties it. Gives how many pixels' worth of ink that took. */
static double draw_and_measure(test_canvas *canvas) {
    offscreen_capture(&canvas->screen);
    canvas->list->count = canvas->list->text_length = 0;
    return red_area(canvas, EVERYWHERE);
}

static void shapes_cover_their_areas(void) {
    test_canvas canvas = canvas_open();
    add_box(&canvas, (draw_rect){10, 20, 30, 12}, 0, 0);
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 360, 0.01);
    CU_ASSERT_DOUBLE_EQUAL(red_area(&canvas, (draw_rect){10, 20, 30, 12}), 360, 0.01);
    add_box(&canvas, (draw_rect){10.3F, 20.6F, 300, 200}, 30, 0);
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 60000 - (4 - PI) * 900, 5);
    add_box(&canvas, (draw_rect){10, 20, 300, 200}, 0, 2);
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 60000 - 296 * 196, 1);
    add_box(&canvas, (draw_rect){10, 20, 100, 100}, 999, 0);
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), PI * 2500, 5);

    draw_command *line = add(&canvas, DRAW_LINE);
    line->line.from = (draw_point){20, 20};
    line->line.to = (draw_point){110, 140};
    line->line.width = 6;
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 150 * 6 + PI * 9, 5);
    for (int way = 0; way < 2; way++) {
        draw_command *triangle = add(&canvas, DRAW_POLYGON);
        draw_point *corners = triangle->polygon.corners;
        triangle->polygon.count = 3;
        corners[way] = (draw_point){20, 20};
        corners[1 - way] = (draw_point){20, 80};
        corners[2] = (draw_point){90, 55};
        CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 60 * 35, 5);
    }
    canvas_close(&canvas);
}

static void empty_shapes_draw_nothing(void) {
    test_canvas canvas = canvas_open();
    add_box(&canvas, (draw_rect){50, 50, 0, 40}, 4, 0);
    add_box(&canvas, (draw_rect){200, 200, -100, -100}, 4, 0);
    add_box(&canvas, (draw_rect){50, 50, 200, 200}, 4, 0)->clip = (draw_rect){0};
    add(&canvas, DRAW_LINE);
    add(&canvas, DRAW_POLYGON)->polygon.count = 3;
    add(&canvas, DRAW_SYMBOL);
    add_text(&canvas, (draw_point){50, 50}, 0, "none");
    add_text(&canvas, (draw_point){50, 50}, 20, "");
    CU_ASSERT_EQUAL(draw_and_measure(&canvas), 0);
    canvas_close(&canvas);
}

static void nothing_is_drawn_outside_the_clip(void) {
    test_canvas canvas = canvas_open();
    const draw_rect clip = {40, 30, 70, 50};
    add_box(&canvas, EVERYWHERE, 10, 0)->clip = clip;
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 3500, 0.01);
    add_text(&canvas, (draw_point){0, 90}, 90, "WWW");
    draw_and_measure(&canvas);
    const double part = red_area(&canvas, clip);
    add_text(&canvas, (draw_point){0, 90}, 90, "WWW")->clip = clip;
    CU_ASSERT(part > 500);
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), part, 0.01);
    canvas_close(&canvas);
}

static void later_commands_cover_earlier_ones_of_any_size(void) {
    test_canvas canvas = canvas_open();
    for (int side = 20; side <= 380; side += 120) {
        add_text(&canvas, (draw_point){14, 24}, 12, "A");
        add_box(&canvas, (draw_rect){10, 10, (float)side, (float)side}, 2, 0)->colour =
            (draw_colour){0, 0, 255, 255};
        CU_ASSERT_EQUAL(draw_and_measure(&canvas), 0);
    }
    add_box(&canvas, (draw_rect){10, 10, 500, 300}, 0, 0)->colour.alpha = 102;
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 150000 * 0.4, 1);
    canvas_close(&canvas);
}

static void a_full_list_is_drawn_whole(void) {
    test_canvas canvas = canvas_open();
    for (int i = 0; i < DRAW_MAX_COMMANDS; i++) {
        const div_t place = div(i, 100);
        add_box(&canvas, (draw_rect){(float)place.rem * 4, (float)place.quot * 4, 2, 2}, 0, 0);
    }
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), DRAW_MAX_COMMANDS * 4, 0.01);
    canvas_close(&canvas);
}

static void the_six_symbols_differ(void) {
    test_canvas canvas = canvas_open();
    double areas[6];
    for (int i = 0; i < 6; i++) {
        draw_command *command = add(&canvas, DRAW_SYMBOL);
        command->symbol.rect = (draw_rect){100, 100, 200, 200};
        command->symbol.index = i;
        CU_ASSERT(draw_and_measure(&canvas) > 2000);
        areas[i] = red_area(&canvas, (draw_rect){100, 100, 100, 85});
        for (int j = 0; j < i; j++) {
            CU_ASSERT(fabs(areas[i] - areas[j]) > 10);
        }
    }
    canvas_close(&canvas);
}

static float width_of(const test_canvas *canvas, const char *text) {
    const text_measurer measurer = renderer_measurer(canvas->screen.renderer);
    return measurer.width(measurer.context, FONT_REGULAR, 40, text, strlen(text));
}

static void text_is_kerned_and_as_wide_as_measured(void) {
    test_canvas canvas = canvas_open();
    CU_ASSERT(width_of(&canvas, "AV") < width_of(&canvas, "A") + width_of(&canvas, "V") - 1);
    static const char *const texts[] = {"HAVE TEETH", "Größe H", "Кубик Н"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const float width = width_of(&canvas, texts[i]);
        add_text(&canvas, (draw_point){50, 100}, 40, texts[i]);
        const double all = draw_and_measure(&canvas);
        CU_ASSERT_DOUBLE_EQUAL(red_area(&canvas, (draw_rect){50, 60, width, 52}), all, 0.01);
        CU_ASSERT(red_area(&canvas, (draw_rect){50 + width - 9, 60, 9, 40}) > 40);
    }
    canvas_close(&canvas);
}

/* ASCII pairs are kerned through a cache, which must give what the font does, each time. */
static void many_pairs_are_kerned_as_the_font_says(void) {
    font_face *face = calloc(1, sizeof *face);
    REQUIRE(face != NULL);
    REQUIRE(font_open(face, FONT_REGULAR, (font_finder){0}));
    enum { PRINTABLE = '~' - ' ' + 1, PAIRS = PRINTABLE * PRINTABLE };
    int kerned = 0;
    for (int i = 0; i < 2 * PAIRS; i++) {
        const char pair[2] = {(char)(' ' + i % PAIRS / PRINTABLE), (char)(' ' + i % PRINTABLE)};
        const int units = stbtt_GetCodepointKernAdvance(&face->info, pair[0], pair[1]);
        font_pen pen = font_pen_start(face, 40, pair, sizeof pair);
        REQUIRE(font_pen_advance(&pen));
        const float first_width = pen.width;
        REQUIRE(font_pen_advance(&pen));
        CU_ASSERT_DOUBLE_EQUAL(pen.x - first_width, (float)units * pen.scale, 1e-3);
        kerned += i < PAIRS && units != 0;
    }
    CU_ASSERT(kerned > 50);
    free(face);
}

static void broken_utf8_is_one_mark_for_each_fault(void) {
    test_canvas canvas = canvas_open();
    const float mark = width_of(&canvas, "\xEF\xBF\xBD");
    CU_ASSERT(mark > 0);
    static const char *const faults[] = {"\x80", "\xFF", "\xE2\x82", "\xC0\xAF",
                                         "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        CU_ASSERT_EQUAL(width_of(&canvas, faults[i]), mark);
    }
    canvas_close(&canvas);
}

static void text_is_right_when_the_atlas_overflows(void) {
    test_canvas canvas = canvas_open();
    add_text(&canvas, (draw_point){10, 30}, 20, "before");
    add_text(&canvas, (draw_point){200, 30}, 20, "after");
    const double expected = draw_and_measure(&canvas);
    add_text(&canvas, (draw_point){10, 30}, 20, "before");
    for (int size = 300; size < 1900; size += 100) {
        add_text(&canvas, (draw_point){0, 390}, (float)size, "WM")->colour =
            (draw_colour){0, 0, 255, 255};
        canvas.list->commands[canvas.list->count - 1].clip = (draw_rect){0, 50, WIDTH, HEIGHT};
    }
    add_text(&canvas, (draw_point){200, 30}, 20, "after");
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), expected, 0.01);
    canvas_close(&canvas);
}

static draw_command *add_picture(test_canvas *canvas, draw_rect rect, picture image,
                                 uint64_t revision) {
    draw_command *command = add(canvas, DRAW_PICTURE);
    command->picture.rect = rect;
    command->picture.image = image;
    command->picture.revision = revision;
    return command;
}

static uint32_t rgb_at(const test_canvas *canvas, float x, float y) {
    const uint8_t *pixel = offscreen_pixel(&canvas->screen, x, y);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

static void a_picture_is_upright_and_may_be_mirrored(void) {
    /* Rows of six bytes do not end on the four that GL expects unless it is told. */
    uint8_t pixels[] = {255, 0, 0, 0, 255, 0, 0, 0, 255, 10, 20, 30};
    test_canvas canvas = canvas_open();
    add_picture(&canvas, (draw_rect){0, 0, 100, 100}, (picture){2, 2, pixels}, 0);
    add_picture(&canvas, (draw_rect){200, 0, 100, 100}, (picture){2, 2, pixels}, 0)
        ->picture.mirrored = true;
    draw_and_measure(&canvas);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 10, 10), 0xFF0000);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 90, 10), 0x00FF00);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 10, 90), 0x0000FF);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 90, 90), 0x0A141E);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 210, 10), 0x00FF00);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 290, 90), 0x0000FF);
    canvas_close(&canvas);
}

static void a_picture_is_rounded_clipped_and_drawn_in_order(void) {
    uint8_t red[] = {255, 0, 0};
    const draw_rect rect = {50, 50, 200, 100};
    test_canvas canvas = canvas_open();
    add_picture(&canvas, rect, (picture){1, 1, red}, 1)->picture.radius = 30;
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 20000 - (4 - PI) * 900, 5);
    add_picture(&canvas, rect, (picture){1, 1, red}, 1)->clip = (draw_rect){0, 0, 60, 70};
    CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 200, 0.01);

    add_box(&canvas, (draw_rect){60, 60, 10, 10}, 0, 0);
    add_picture(&canvas, rect, (picture){1, 1, red}, 1);
    add_box(&canvas, (draw_rect){100, 60, 10, 10}, 0, 0);
    add_box(&canvas, (draw_rect){150, 60, 80, 80}, 0, 0);
    draw_and_measure(&canvas);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 65, 65), 0xFF0000);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 105, 65), 0xFFFFFF);
    CU_ASSERT_EQUAL(rgb_at(&canvas, 190, 100), 0xFFFFFF);
    canvas_close(&canvas);
}

static void a_picture_is_uploaded_once_for_each_revision(void) {
    test_canvas canvas = canvas_open();
    const uint64_t revisions[] = {7, 7, 8};
    const uint32_t shown[] = {1, 1, 3};
    for (size_t i = 0; i < COUNT_OF(revisions); i++) {
        uint8_t pixel[] = {0, 0, (uint8_t)(i + 1)};
        add_picture(&canvas, EVERYWHERE, (picture){1, 1, pixel}, revisions[i]);
        draw_and_measure(&canvas);
        CU_ASSERT_EQUAL(rgb_at(&canvas, 50, 50), shown[i]);
    }
    canvas_close(&canvas);
}

/* The widest is past any driver's limit for a texture. */
static void a_large_picture_is_averaged(void) {
    enum { STRIPE_PERIOD = 7, ROWS = 8 };
    test_canvas canvas = canvas_open();
    for (int width = 700; width <= 70000; width *= 100) {
        picture image = {width, ROWS, calloc((size_t)width * ROWS, PICTURE_CHANNELS)};
        REQUIRE(image.pixels != NULL);
        for (size_t i = 0; i < (size_t)width * ROWS; i += STRIPE_PERIOD) {
            image.pixels[i * PICTURE_CHANNELS] = UINT8_MAX;
        }
        add_picture(&canvas, (draw_rect){0, 0, 20, 10}, image, (uint64_t)width);
        CU_ASSERT_DOUBLE_EQUAL(draw_and_measure(&canvas), 200.0 / STRIPE_PERIOD, 6);
        picture_free(&image);
    }
    canvas_close(&canvas);
}

static void an_edge_on_a_clear_background_keeps_its_colour(void) {
    test_canvas canvas = canvas_open();
    add_box(&canvas, (draw_rect){100, 100, 200, 200}, 100, 0);
    offscreen *screen = &canvas.screen;
    screen->frame.is_bare = true;
    uint8_t *alpha = NULL;
    REQUIRE(renderer_capture_with_alpha(screen->renderer, &screen->frame, &screen->image, &alpha,
                                        NULL) == RUBIK_OK);
    int faint = 0;
    int dark = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT; i++) {
        faint += alpha[i] > 0 && alpha[i] < UINT8_MAX;
        dark += alpha[i] > 0 && screen->image.pixels[i * PICTURE_CHANNELS] < UINT8_MAX;
    }
    CU_ASSERT(faint > 300);
    CU_ASSERT_EQUAL(dark, 0);
    free(alpha);
    canvas_close(&canvas);
}

SUITE(TEST(an_edge_on_a_clear_background_keeps_its_colour), TEST(shapes_cover_their_areas),
      TEST(empty_shapes_draw_nothing), TEST(nothing_is_drawn_outside_the_clip),
      TEST(later_commands_cover_earlier_ones_of_any_size), TEST(a_full_list_is_drawn_whole),
      TEST(the_six_symbols_differ), TEST(text_is_kerned_and_as_wide_as_measured),
      TEST(many_pairs_are_kerned_as_the_font_says), TEST(broken_utf8_is_one_mark_for_each_fault),
      TEST(text_is_right_when_the_atlas_overflows), TEST(a_picture_is_upright_and_may_be_mirrored),
      TEST(a_picture_is_rounded_clipped_and_drawn_in_order),
      TEST(a_picture_is_uploaded_once_for_each_revision), TEST(a_large_picture_is_averaged))
