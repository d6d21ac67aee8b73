#include "core/base/array.h"
#include "core/base/error.h"
#include "support/suite.h"
#include "viewer/render/studio.h"

enum { WIDTH = 600, HEIGHT = 400 };

static const draw_colour WHITE = {255, 255, 255, 255};
static const draw_rect EVERYWHERE = {0, 0, WIDTH, HEIGHT};
static const double PI = 3.14159265358979;

typedef struct {
    studio room;
    draw_list *list;
} easel;

static easel easel_open(void) {
    easel board = {studio_open(WIDTH, HEIGHT), calloc(1, sizeof(draw_list))};
    REQUIRE(board.list != NULL);
    board.room.frame.overlay = board.list;
    return board;
}

static void easel_close(easel *board) {
    studio_close(&board->room);
    free(board->list);
}

static draw_command *add(easel *board, draw_kind kind) {
    draw_command *command = &board->list->commands[board->list->count++];
    *command = (draw_command){.kind = kind, .colour = WHITE, .clip = EVERYWHERE};
    return command;
}

static draw_command *add_box(easel *board, draw_rect rect, float radius, float outline) {
    draw_command *command = add(board, DRAW_BOX);
    command->box.rect = rect;
    command->box.radius = radius;
    command->box.outline = outline;
    return command;
}

static draw_command *add_text(easel *board, draw_point origin, float size, const char *text) {
    draw_command *command = add(board, DRAW_TEXT);
    command->text.origin = origin;
    command->text.size = size;
    command->text.start = (uint32_t)board->list->text_length;
    command->text.length = (uint32_t)strlen(text);
    memcpy(board->list->text + command->text.start, text, command->text.length);
    board->list->text_length += command->text.length;
    return command;
}

static double red_area(const easel *board, draw_rect part) {
    double sum = 0;
    for (int y = 0; y < (int)part.height; y++) {
        for (int x = 0; x < (int)part.width; x++) {
            sum += studio_pixel(&board->room, part.x + (float)x, part.y + (float)y)[0] / 255.0;
        }
    }
    return sum;
}

/* Draws the list and empties it. Gives how many pixels' worth of ink that took. */
static double ink(easel *board) {
    studio_shoot(&board->room);
    board->list->count = board->list->text_length = 0;
    return red_area(board, EVERYWHERE);
}

static void shapes_cover_their_areas(void) {
    easel board = easel_open();
    add_box(&board, (draw_rect){10, 20, 30, 12}, 0, 0);
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), 360, 0.01);
    CU_ASSERT_DOUBLE_EQUAL(red_area(&board, (draw_rect){10, 20, 30, 12}), 360, 0.01);
    add_box(&board, (draw_rect){10.3F, 20.6F, 300, 200}, 30, 0);
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), 60000 - (4 - PI) * 900, 5);
    add_box(&board, (draw_rect){10, 20, 300, 200}, 0, 2);
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), 60000 - 296 * 196, 1);
    add_box(&board, (draw_rect){10, 20, 100, 100}, 999, 0);
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), PI * 2500, 5);

    draw_command *line = add(&board, DRAW_LINE);
    line->line.from = (draw_point){20, 20};
    line->line.to = (draw_point){110, 140};
    line->line.width = 6;
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), 150 * 6 + PI * 9, 5);
    for (int way = 0; way < 2; way++) {
        draw_point *corners = add(&board, DRAW_TRIANGLE)->triangle.corners;
        corners[way] = (draw_point){20, 20};
        corners[1 - way] = (draw_point){20, 80};
        corners[2] = (draw_point){90, 55};
        CU_ASSERT_DOUBLE_EQUAL(ink(&board), 60 * 35, 5);
    }
    easel_close(&board);
}

static void empty_shapes_draw_nothing(void) {
    easel board = easel_open();
    add_box(&board, (draw_rect){50, 50, 0, 40}, 4, 0);
    add_box(&board, (draw_rect){200, 200, -100, -100}, 4, 0);
    add_box(&board, (draw_rect){50, 50, 200, 200}, 4, 0)->clip = (draw_rect){0};
    add(&board, DRAW_LINE);
    add(&board, DRAW_TRIANGLE);
    add(&board, DRAW_SYMBOL);
    add_text(&board, (draw_point){50, 50}, 0, "none");
    add_text(&board, (draw_point){50, 50}, 20, "");
    CU_ASSERT_EQUAL(ink(&board), 0);
    easel_close(&board);
}

static void nothing_is_drawn_outside_the_clip(void) {
    easel board = easel_open();
    const draw_rect clip = {40, 30, 70, 50};
    add_box(&board, EVERYWHERE, 10, 0)->clip = clip;
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), 3500, 0.01);
    add_text(&board, (draw_point){0, 90}, 90, "WWW");
    ink(&board);
    const double part = red_area(&board, clip);
    add_text(&board, (draw_point){0, 90}, 90, "WWW")->clip = clip;
    CU_ASSERT(part > 500);
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), part, 0.01);
    easel_close(&board);
}

static void later_commands_cover_earlier_ones_of_any_size(void) {
    easel board = easel_open();
    for (int side = 20; side <= 380; side += 120) {
        add_text(&board, (draw_point){14, 24}, 12, "A");
        add_box(&board, (draw_rect){10, 10, (float)side, (float)side}, 2, 0)->colour =
            (draw_colour){0, 0, 255, 255};
        CU_ASSERT_EQUAL(ink(&board), 0);
    }
    add_box(&board, (draw_rect){10, 10, 500, 300}, 0, 0)->colour.alpha = 102;
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), 150000 * 0.4, 1);
    easel_close(&board);
}

static void a_full_list_is_drawn_whole(void) {
    easel board = easel_open();
    for (int i = 0; i < DRAW_MAX_COMMANDS; i++) {
        const div_t place = div(i, 100);
        add_box(&board, (draw_rect){(float)place.rem * 4, (float)place.quot * 4, 2, 2}, 0, 0);
    }
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), DRAW_MAX_COMMANDS * 4, 0.01);
    easel_close(&board);
}

static void the_six_symbols_differ(void) {
    easel board = easel_open();
    double areas[6];
    for (int i = 0; i < 6; i++) {
        draw_command *command = add(&board, DRAW_SYMBOL);
        command->symbol.rect = (draw_rect){100, 100, 200, 200};
        command->symbol.index = i;
        CU_ASSERT(ink(&board) > 2000);
        areas[i] = red_area(&board, (draw_rect){100, 100, 100, 85});
        for (int j = 0; j < i; j++) {
            CU_ASSERT(fabs(areas[i] - areas[j]) > 10);
        }
    }
    easel_close(&board);
}

static float width_of(const easel *board, const char *text) {
    const text_measurer measurer = renderer_measurer(board->room.painter);
    return measurer.width(measurer.context, FONT_REGULAR, 40, text, strlen(text));
}

static void text_is_kerned_and_as_wide_as_measured(void) {
    easel board = easel_open();
    CU_ASSERT(width_of(&board, "AV") < width_of(&board, "A") + width_of(&board, "V") - 1);
    static const char *const texts[] = {"HAVE TEETH", "Größe H", "Кубик Н"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const float width = width_of(&board, texts[i]);
        add_text(&board, (draw_point){50, 100}, 40, texts[i]);
        const double all = ink(&board);
        CU_ASSERT_DOUBLE_EQUAL(red_area(&board, (draw_rect){50, 60, width, 52}), all, 0.01);
        CU_ASSERT(red_area(&board, (draw_rect){50 + width - 9, 60, 9, 40}) > 40);
    }
    easel_close(&board);
}

static void broken_utf8_is_one_mark_for_each_fault(void) {
    easel board = easel_open();
    const float mark = width_of(&board, "\xEF\xBF\xBD");
    CU_ASSERT(mark > 0);
    static const char *const faults[] = {"\x80", "\xFF", "\xE2\x82", "\xC0\xAF",
                                         "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        CU_ASSERT_EQUAL(width_of(&board, faults[i]), mark);
    }
    easel_close(&board);
}

static void text_is_right_when_the_atlas_overflows(void) {
    easel board = easel_open();
    add_text(&board, (draw_point){10, 30}, 20, "before");
    add_text(&board, (draw_point){200, 30}, 20, "after");
    const double expected = ink(&board);
    add_text(&board, (draw_point){10, 30}, 20, "before");
    for (int size = 300; size < 1900; size += 100) {
        add_text(&board, (draw_point){0, 390}, (float)size, "WM")->colour =
            (draw_colour){0, 0, 255, 255};
        board.list->commands[board.list->count - 1].clip = (draw_rect){0, 50, WIDTH, HEIGHT};
    }
    add_text(&board, (draw_point){200, 30}, 20, "after");
    CU_ASSERT_DOUBLE_EQUAL(ink(&board), expected, 0.01);
    easel_close(&board);
}

SUITE(TEST(shapes_cover_their_areas), TEST(empty_shapes_draw_nothing),
      TEST(nothing_is_drawn_outside_the_clip), TEST(later_commands_cover_earlier_ones_of_any_size),
      TEST(a_full_list_is_drawn_whole), TEST(the_six_symbols_differ),
      TEST(text_is_kerned_and_as_wide_as_measured), TEST(broken_utf8_is_one_mark_for_each_fault),
      TEST(text_is_right_when_the_atlas_overflows))
