/* Finding and reading painted faces, whose places and colours are known. */
#include "core/base/array.h"
#include "core/scan/grid.h"
#include "core/scan/grid/homography.h"
#include "support/face_painter.h"
#include "support/suite.h"

#include <stdlib.h>

/* In cells. Sampling reaches 0.31 from a middle, so this keeps nearly all of it on the sticker. */
static const float MAX_ERROR = 0.2F;

static const uint8_t MIXED[] = {COLOUR_RED,    COLOUR_GREEN, COLOUR_GREEN,
                                COLOUR_YELLOW, COLOUR_WHITE, COLOUR_BLUE,
                                COLOUR_ORANGE, COLOUR_WHITE, COLOUR_RED};

static face_scene any_scene(int size, cube_body body, random_source *random) {
    uint8_t colours[FACE_MAX_STICKERS];
    for (int i = 0; i < size * size; i++) {
        colours[i] = (uint8_t)random_below(random, COLOUR_COUNT);
    }
    return scene_careless(size, colours, body, random);
}

/* Whether every sticker's middle is where it should be, corner for corner. */
static bool same_grid(const scan_grid *found, const scan_grid *truth) {
    const homography found_map = homography_of_grid(found);
    const homography true_map = homography_of_grid(truth);
    bool same = found->size == truth->size;
    for (int row = 0; row < truth->size; row++) {
        for (int column = 0; column < truth->size; column++) {
            const draw_point at = {(float)column + 0.5F, (float)row + 0.5F};
            const parallelogram cell = homography_cell(&true_map, at.x, at.y);
            const draw_point off =
                point_minus(homography_apply(&found_map, at.x, at.y), cell.middle);
            same &= point_length(off) < MAX_ERROR * parallelogram_width(&cell);
        }
    }
    return same;
}

/* These two free the picture. */
static bool shows(picture image, int size, scan_grid truth) {
    scan_grid found;
    const bool right = grid_find(&image, size, &found) == GRID_FOUND && same_grid(&found, &truth);
    free(image.pixels);
    return right;
}

static bool shows_nothing(picture image, int size) {
    scan_grid found;
    const grid_result result = grid_find(&image, size, &found);
    free(image.pixels);
    return result == GRID_NOT_FOUND;
}

static bool is_found(const face_scene *scene) {
    return shows(scene_paint(scene), 0, scene_grid(scene));
}

static void fill(const picture *image, draw_rect area, scan_rgb colour) {
    const draw_rect in =
        rect_overlap(area, (draw_rect){0, 0, (float)image->width, (float)image->height});
    for (int y = (int)in.y; y < (int)rect_bottom(in); y++) {
        for (int x = (int)in.x; x < (int)rect_right(in); x++) {
            memcpy(picture_pixel(image, x, y), (uint8_t[]){colour.red, colour.green, colour.blue},
                   PICTURE_CHANNELS);
        }
    }
}

typedef struct {
    draw_rect area;
    float pitch, gap;
    scan_rgb grout, tiles[2]; /* in turn, as on a chessboard */
} tiling;

static const tiling TILINGS[] = {
    {{0, 0, 640, 480}, 70, 5, {90, 90, 90}, {{220, 220, 215}, {220, 220, 215}}}, /* a white wall */
    {{0, 0, 640, 480}, 90, 6, {220, 220, 220}, {{30, 90, 190}, {30, 90, 190}}},  /* a blue one */
    {{0, 0, 640, 480}, 50, 0, {0, 0, 0}, {{200, 30, 30}, {230, 230, 230}}},      /* a tablecloth */
    {{160, 80, 320, 320}, 40, 0, {0, 0, 0}, {{20, 20, 20}, {230, 230, 230}}},    /* a chessboard */
    {{20, 300, 600, 160}, 40, 6, {10, 10, 10}, {{45, 45, 48}, {45, 45, 48}}},    /* black keys */
    {{20, 300, 600, 160}, 40, 6, {120, 120, 125}, {{235, 235, 235}, {235, 235, 235}}}, /* white */
};

static picture paint_tiles(const tiling *tiles) {
    const face_scene empty = scene_plain(0, NULL);
    const picture image = scene_paint(&empty);
    fill(&image, tiles->area, tiles->grout);
    for (int row = 0; (float)row * tiles->pitch < tiles->area.height; row++) {
        for (int column = 0; (float)column * tiles->pitch < tiles->area.width; column++) {
            const draw_rect tile = {tiles->area.x + (float)column * tiles->pitch,
                                    tiles->area.y + (float)row * tiles->pitch, tiles->pitch,
                                    tiles->pitch};
            fill(&image, rect_inset(tile, tiles->gap / 2), tiles->tiles[(row + column) % 2]);
        }
    }
    return image;
}

/* ---- Finding ---- */

static void careless_photos_of_every_size_and_body(void) {
    enum { ROUNDS = 4 };
    random_source random = {1};
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (int round = 0; round < ROUNDS * BODY_COUNT; round++) {
            const face_scene scene = any_scene(size, (cube_body)(round % BODY_COUNT), &random);
            CU_ASSERT(is_found(&scene));
        }
    }
}

static void a_face_of_one_colour(void) {
    random_source random = {2};
    for (cube_body body = 0; body < BODY_COUNT; body++) {
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            uint8_t colours[FACE_MAX_STICKERS];
            memset(colours, colour, sizeof colours);
            const face_scene scene = scene_careless(2 + colour % 3, colours, body, &random);
            CU_ASSERT(is_found(&scene));
        }
    }
}

static void only_the_holes_between_the_pieces_show(void) {
    const scan_rgb red = {200, 60, 60};
    const face_scene scene = scene_plain(0, NULL);
    const picture image = scene_paint(&scene);
    fill(&image, (draw_rect){170, 90, 300, 300}, red);
    const draw_point holes[] = {{270, 190}, {370, 190}, {270, 290}, {370, 290}};
    for (size_t i = 0; i < COUNT_OF(holes); i++) {
        fill(&image, (draw_rect){holes[i].x - 7, holes[i].y - 7, 14, 14}, (scan_rgb){70, 20, 20});
    }
    CU_ASSERT(
        shows(image, 0,
              (scan_grid){.size = 3, .corners = {{170, 90}, {470, 90}, {470, 390}, {170, 390}}}));
}

static void small_steep_dark_and_blurred(void) {
    for (cube_body body = 0; body < BODY_COUNT; body++) {
        face_scene scenes[4];
        for (size_t i = 0; i < COUNT_OF(scenes); i++) {
            scenes[i] = scene_plain(3, MIXED);
            scenes[i].body = body;
            scenes[i].noise = 3;
        }
        scenes[0].extent = 0.14F;
        scenes[1].tilt = (draw_point){0.25F, -0.35F};
        scenes[2].light[0] = scenes[2].light[1] = scenes[2].light[2] = 0.2F;
        scenes[3].blur = 4;
        for (size_t i = 0; i < COUNT_OF(scenes); i++) {
            CU_ASSERT(is_found(&scenes[i]));
        }
    }
}

static void cut_by_the_edge_of_the_picture(void) {
    for (cube_body body = 0; body < BODY_COUNT; body++) {
        face_scene scene = scene_plain(3, MIXED);
        scene.body = body;
        scene.middle = (draw_point){0.17F, 0.5F};
        CU_ASSERT(is_found(&scene));
        scene.middle = (draw_point){0.5F, 0.5F};
        scene.extent = 1.3F;
        CU_ASSERT(is_found(&scene));
    }
}

static void fingers_hide_parts_of_it(void) {
    const scan_rgb skin = {205, 150, 120};
    const face_scene scene = scene_plain(3, MIXED);
    const picture image = scene_paint(&scene);
    fill(&image, (draw_rect){60, 205, 150, 70}, skin);
    fill(&image, (draw_rect){430, 150, 150, 75}, skin);
    CU_ASSERT(shows(image, 0, scene_grid(&scene)));
}

/* A 2x2 has no centre for its logo, and only three other stickers. They are 144 pixels apart. */
static void a_logo_on_a_corner(void) {
    const face_scene scene = scene_plain(2, MIXED + 4);
    for (int half = 30; half <= 54; half += 12) {
        const picture image = scene_paint(&scene);
        for (int x = -half; x < half; x += 24) {
            fill(&image, (draw_rect){(float)(248 + x), (float)(168 - half), 12, (float)(2 * half)},
                 (scan_rgb){20, 20, 90});
        }
        CU_ASSERT(shows(image, 0, scene_grid(&scene)));
    }
}

static void the_first_corner_is_the_top_left(void) {
    face_scene scene = scene_plain(3, MIXED);
    scene.roll = 0.3F;
    const scan_grid upright = scene_grid(&scene);
    for (int turns = 1; turns < GRID_CORNERS; turns++) {
        scene.roll += acosf(0);
        CU_ASSERT(shows(scene_paint(&scene), 0, upright));
    }
}

static void pictures_of_any_size(void) {
    const int sizes[][2] = {{60, 60}, {161, 333}, {1280, 720}, {2001, 1499}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        face_scene scene = scene_plain(3, MIXED);
        scene.width = sizes[i][0];
        scene.height = sizes[i][1];
        CU_ASSERT(is_found(&scene));
    }
}

static void only_the_size_that_is_asked_for(void) {
    random_source random = {3};
    for (int size = CUBE_MIN_SIZE; size <= 5; size++) {
        const face_scene scene = any_scene(size, BODY_BLACK, &random);
        CU_ASSERT(shows(scene_paint(&scene), size, scene_grid(&scene)));
        CU_ASSERT(shows_nothing(scene_paint(&scene), size + 1));
        CU_ASSERT(shows_nothing(scene_paint(&scene), size == CUBE_MIN_SIZE ? 4 : size - 1));
    }
}

/* Tiles that are in line with the stickers and about their size would be taken for more of them. */
static void a_cube_in_front_of_tiles(void) {
    face_scene scene = scene_plain(3, MIXED);
    scene.extent = 0.75F;
    const scan_grid truth = scene_grid(&scene);
    const picture cube = scene_paint(&scene);
    const int left = (int)truth.corners[0].x;
    const size_t width = (size_t)((int)truth.corners[2].x - left) * PICTURE_CHANNELS;
    for (size_t i = 0; i < COUNT_OF(TILINGS); i++) {
        const picture image = paint_tiles(&TILINGS[i]);
        for (int y = (int)truth.corners[0].y; y < (int)truth.corners[2].y; y++) {
            memcpy(picture_pixel(&image, left, y), picture_pixel(&cube, left, y), width);
        }
        CU_ASSERT(shows(image, 0, truth));
    }
    free(cube.pixels);
}

static void nothing_among_tiles_and_keys(void) {
    for (size_t i = 0; i < COUNT_OF(TILINGS); i++) {
        CU_ASSERT(shows_nothing(paint_tiles(&TILINGS[i]), 0));
        CU_ASSERT(shows_nothing(paint_tiles(&TILINGS[i]), 3));
    }
}

static void nothing_in_clutter_or_noise(void) {
    enum { ROUNDS = 20 };
    for (int round = 0; round < ROUNDS; round++) {
        face_scene scene = scene_plain(0, NULL);
        scene.seed = (uint64_t)round;
        scene.clutter = 4 * round;
        scene.noise = round % 5 == 4 ? UINT8_MAX : round % 5 * 3;
        CU_ASSERT(shows_nothing(scene_paint(&scene), 0));
    }
}

static void nothing_in_a_picture_too_small_to_hold_it(void) {
    CU_ASSERT(shows_nothing((picture){0}, 0));
    const int sizes[][2] = {{1, 1}, {15, 400}, {400, 2}, {16, 16}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        face_scene scene = scene_plain(3, MIXED);
        scene.width = sizes[i][0];
        scene.height = sizes[i][1];
        CU_ASSERT(shows_nothing(scene_paint(&scene), 0));
    }
}

/* ---- Sampling ---- */

static bool near_colour(scan_rgb a, scan_rgb b) {
    enum { TOLERANCE = 8 };
    return abs(a.red - b.red) <= TOLERANCE && abs(a.green - b.green) <= TOLERANCE &&
           abs(a.blue - b.blue) <= TOLERANCE;
}

/* Frees the picture. */
static bool reads_as_painted(picture image, const face_scene *scene) {
    const scan_grid grid = scene_grid(scene);
    const scan_face face = grid_sample(&image, &grid);
    free(image.pixels);
    bool right = face.size == scene->size;
    for (int i = 0; i < scene->size * scene->size; i++) {
        right &= near_colour(face.stickers[i], scene_colour(scene, scene->colours[i]));
    }
    return right;
}

static void stickers_are_read_through_glare_and_noise(void) {
    random_source random = {4};
    for (int round = 0; round < 18; round++) {
        face_scene scene =
            any_scene(CUBE_MIN_SIZE + round / BODY_COUNT, (cube_body)(round % BODY_COUNT), &random);
        scene.shade = 0;
        scene.glare = 1;
        CU_ASSERT(reads_as_painted(scene_paint(&scene), &scene));
    }
}

/* The face's cells are 96 pixels wide, from (176, 96). */
static void a_highlight_or_a_logo_may_cover_half(void) {
    const face_scene scene = scene_plain(3, MIXED);
    const picture image = scene_paint(&scene);
    fill(&image, (draw_rect){184, 104, 46, 80}, (scan_rgb){255, 255, 255});
    fill(&image, (draw_rect){299, 219, 42, 42}, (scan_rgb){10, 60, 220});
    CU_ASSERT(reads_as_painted(image, &scene));
}

static void a_cut_sticker_is_read_from_what_is_left(void) {
    face_scene scene = scene_plain(3, MIXED);
    scene.middle.x = 0.13F;
    const picture image = scene_paint(&scene);
    fill(&image, (draw_rect){0, 0, 1, 480}, (scan_rgb){0, 0, 0});
    CU_ASSERT(reads_as_painted(image, &scene));
}

static void any_four_points_can_be_sampled(void) {
    const scan_rgb teal = {10, 130, 140};
    const scan_grid grids[] = {
        {.size = 3, .corners = {{5, 5}, {5, 5}, {5, 5}, {5, 5}}},
        {.size = 4, .corners = {{0, 0}, {99, 99}, {99, 0}, {0, 99}}},
        {.size = 7, .corners = {{-900, -900}, {-800, -900}, {-800, -800}, {-900, -800}}},
        {.size = 2, .corners = {{NAN, 0}, {INFINITY, 0}, {1e30F, -1e30F}, {0, 50}}},
    };
    const face_scene scene = scene_plain(0, NULL);
    const picture image = scene_paint(&scene);
    fill(&image, (draw_rect){0, 0, 640, 480}, teal);
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        const scan_face face = grid_sample(&image, &grids[i]);
        for (int sticker = 0; sticker < grids[i].size * grids[i].size; sticker++) {
            CU_ASSERT(near_colour(face.stickers[sticker], teal));
        }
    }
    free(image.pixels);
}

SUITE(TEST(careless_photos_of_every_size_and_body), TEST(a_face_of_one_colour),
      TEST(only_the_holes_between_the_pieces_show), TEST(small_steep_dark_and_blurred),
      TEST(cut_by_the_edge_of_the_picture), TEST(fingers_hide_parts_of_it),
      TEST(a_logo_on_a_corner), TEST(the_first_corner_is_the_top_left), TEST(pictures_of_any_size),
      TEST(only_the_size_that_is_asked_for), TEST(a_cube_in_front_of_tiles),
      TEST(nothing_among_tiles_and_keys), TEST(nothing_in_clutter_or_noise),
      TEST(nothing_in_a_picture_too_small_to_hold_it),
      TEST(stickers_are_read_through_glare_and_noise), TEST(a_highlight_or_a_logo_may_cover_half),
      TEST(a_cut_sticker_is_read_from_what_is_left), TEST(any_four_points_can_be_sampled))
