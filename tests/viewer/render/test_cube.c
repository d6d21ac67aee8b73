#include "core/base/array.h"
#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/render/offscreen.h"
#include "viewer/scene/gesture.h"
#include "viewer/scene/locate.h"
#include "viewer/scene/view.h"

enum { WIDTH = 400, HEIGHT = 360, NO_COLOUR = -1 };

static cube_scene scene_of(int size) {
    return (cube_scene){
        .look.cube = cube_after(cube_fresh(size), "R U F' L2 D B R' U2 F"),
        .camera = gesture_home(),
        .area = {30, 10, WIDTH - 40, HEIGHT - 20},
        .palette = {{245, 245, 240, 255},
                    {200, 24, 56, 255},
                    {0, 168, 120, 255},
                    {255, 220, 56, 255},
                    {250, 130, 24, 255},
                    {32, 92, 232, 255},
                    {70, 74, 86, 255}},
        .accent = {200, 0, 255, 255},
        .symbol = {0, 1, 2, 3, 4, 5},
    };
}

/* The sticker value whose colour this is, in light that leaves it at least 0.7 as bright. */
static int value_of(const cube_scene *scene, const uint8_t *pixel) {
    const vec3s seen = {{pixel[0], pixel[1], pixel[2]}};
    for (int value = 0; value <= STICKER_BLANK; value++) {
        const draw_colour colour = scene->palette[value];
        const vec3s paint = {{colour.red, colour.green, colour.blue}};
        const float shade = glms_vec3_norm(seen) / glms_vec3_norm(paint);
        if (shade > 0.7F && shade < 1.01F &&
            glms_vec3_distance(seen, glms_vec3_scale(paint, shade)) < 3) {
            return value;
        }
    }
    return NO_COLOUR;
}

/* Marches from a sticker to the eye, to see whether it or a ray beside it meets any layer. */
static bool is_in_plain_sight(const cube_scene *scene, int sticker) {
    const int size = scene->look.cube.size;
    const scene_view view = view_of(scene);
    const sticker_pose pose = pose_of(scene, sticker);
    const vec3s way = glms_vec3_normalize(glms_vec3_sub(view.eye, pose.position));
    const cube_axis axis = scene->look.turning.axis;
    const float margin = 0.12F;
    for (int step = 12; step < 100 * size; step++) {
        const vec3s point = glms_vec3_add(pose.position, glms_vec3_scale(way, 0.05F * (float)step));
        for (int layer = 0; layer < size; layer++) {
            const versors back = view_turn(axis, -view_layer_turned(&scene->look, layer));
            const vec3s local = glms_vec3_abs(glms_quat_rotatev(back, point));
            if (glms_vec3_max(local) < (float)size + margin &&
                fabsf(point.raw[axis] - (float)(2 * layer + 1 - size)) < 1 + margin) {
                return false;
            }
        }
    }
    return view_facing(&view, pose.position, pose.normal) > 0.2F;
}

static int expect_stickers(offscreen *screen, const cube_scene *scene) {
    screen->frame.scene = scene;
    offscreen_capture(screen);
    int found = 0;
    for (int sticker = 0; sticker < sticker_count(scene->look.cube.size); sticker++) {
        draw_point at;
        if (locate_sticker(scene, sticker, &at) && is_in_plain_sight(scene, sticker)) {
            CU_ASSERT_EQUAL(value_of(scene, offscreen_pixel(screen, at.x, at.y)),
                            scene->look.cube.stickers[sticker]);
            found++;
        }
    }
    return found;
}

static void every_visible_sticker_has_the_models_colour(void) {
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        cube_scene scene = scene_of(size);
        scene.look.cube.stickers[1] = STICKER_BLANK;
        CU_ASSERT_EQUAL(expect_stickers(&screen, &scene), 3 * size * size);
        scene.camera.yaw += GLM_PIf;
        scene.camera.pitch *= -1;
        CU_ASSERT_EQUAL(expect_stickers(&screen, &scene), 3 * size * size);
    }
    offscreen_close(&screen);
}

static void so_it_has_in_mid_turn_from_any_side(void) {
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    random_source random = {6};
    int found = 0;
    for (int i = 0; i < 80; i++) {
        cube_scene scene = scene_of(2 + i % 2);
        scene.look.turning = any_move(scene.look.cube.size, &random);
        scene.look.turned = (float)random_below(&random, 400) / 100 - 2;
        scene.camera.yaw = glm_rad((float)random_below(&random, 360));
        scene.camera.pitch = glm_rad((float)random_below(&random, 180) - 90);
        scene.hidden_faces = i % 5 == 0;
        found += expect_stickers(&screen, &scene);
    }
    CU_ASSERT(found > 600);
    offscreen_close(&screen);
}

static void so_it_has_on_the_largest_cube_in_mid_turn(void) {
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    random_source random = {7};
    cube_scene scene = scene_of(CUBE_MAX_SIZE);
    int found = 0;
    for (int i = 0; i < 12; i++) {
        cube_apply(&scene.look.cube, any_move(CUBE_MAX_SIZE, &random));
        scene.look.turning = any_move(CUBE_MAX_SIZE, &random);
        scene.look.turned = (float)random_below(&random, 400) / 100 - 2;
        scene.camera.yaw = glm_rad((float)random_below(&random, 360));
        scene.camera.pitch = glm_rad((float)random_below(&random, 180) - 90);
        found += expect_stickers(&screen, &scene);
    }
    CU_ASSERT(found > 800);
    offscreen_close(&screen);
}

static void the_inside_is_dark_and_nothing_shows_through(void) {
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    screen.frame.background = screen.frame.glow = (draw_colour){255, 0, 255, 255};
    cube_scene scene = scene_of(3);
    for (int value = 0; value < FACE_COUNT; value++) {
        scene.palette[value] = (draw_colour){0, 255, 0, 255};
    }
    scene.look.turning = move_named(3, "U");
    scene.look.turned = 0.5F;
    screen.frame.scene = &scene;
    offscreen_capture(&screen);
    const scene_view view = view_of(&scene);
    const draw_point inside = view_project(&view, (vec3s){{2.6F, 1, 2.6F}});
    CU_ASSERT(offscreen_pixel(&screen, inside.x, inside.y)[1] < 40);
    int leaks = 0;
    for (int y = -60; y < 60; y++) {
        for (int x = -60; x < 60; x++) {
            leaks += offscreen_pixel(&screen, view.centre.x + (float)x,
                                     view.centre.y + (float)y)[0] > 80;
        }
    }
    CU_ASSERT_EQUAL(leaks, 0);
    offscreen_close(&screen);
}

static void the_outline_is_smooth(void) {
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    screen.frame.background = screen.frame.glow = (draw_colour){255, 255, 255, 255};
    cube_scene scene = scene_of(3);
    memset(scene.palette, 0, sizeof scene.palette);
    screen.frame.scene = &scene;
    offscreen_capture(&screen);
    int columns = 0;
    int soft = 0;
    for (int x = 0; x < WIDTH; x++) {
        for (int y = 1; y < HEIGHT / 3; y++) {
            if (offscreen_pixel(&screen, (float)x, (float)y)[0] < 70) {
                columns++;
                soft += offscreen_pixel(&screen, (float)x, (float)y - 1)[0] < 250;
                break;
            }
        }
    }
    CU_ASSERT(columns > 200);
    CU_ASSERT(soft > columns * 9 / 10);
    offscreen_close(&screen);
}

/* The number of pixels that differ plainly between two scenes. */
static int difference(offscreen *screen, const cube_scene *one, const cube_scene *other) {
    screen->frame.scene = one;
    offscreen_capture(screen);
    picture first = screen->image;
    screen->image = (picture){0};
    screen->frame.scene = other;
    offscreen_capture(screen);
    int count = 0;
    for (size_t i = 0; i < (size_t)WIDTH * HEIGHT * PICTURE_CHANNELS; i += PICTURE_CHANNELS) {
        int sum = 0;
        for (size_t channel = i; channel < i + PICTURE_CHANNELS; channel++) {
            sum += abs(first.pixels[channel] - screen->image.pixels[channel]);
        }
        count += sum > 60;
    }
    picture_free(&first);
    return count;
}

static void every_mark_and_option_looks_different(void) {
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    cube_scene scenes[9];
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        scenes[i] = scene_of(3);
    }
    scenes[1].look.dimmed = scenes[2].look.lit = scenes[3].look.home = scenes[4].look.suspect =
        scenes[5].look.inferred = sticker_set_of(sticker_index(3, FACE_F, 1, 1));
    scenes[6].symbols = scenes[7].front_mark = true;
    scenes[8].look.arrow = move_named(3, "B");
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        for (size_t j = 0; j < i; j++) {
            CU_ASSERT(difference(&screen, &scenes[i], &scenes[j]) > 100);
        }
    }
    /* A mark on a hidden sticker takes the other shader, and must change nothing. */
    scenes[2].look.lit = sticker_set_of(sticker_index(3, FACE_B, 1, 1));
    CU_ASSERT_EQUAL(difference(&screen, &scenes[0], &scenes[2]), 0);
    offscreen_close(&screen);
}

static void each_hidden_sticker_floats_in_sight_inside_the_area(void) {
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    cube_scene plain = scene_of(3);
    plain.hidden_faces = true;
    plain.area = (draw_rect){20, 0, HEIGHT, HEIGHT};
    memset(plain.look.cube.stickers, STICKER_BLANK, sizeof plain.look.cube.stickers);
    for (int sticker = sticker_index(3, FACE_D, 0, 0); sticker < sticker_count(3); sticker++) {
        cube_scene painted = plain;
        painted.look.cube.stickers[sticker] = FACE_U;
        CU_ASSERT(difference(&screen, &plain, &painted) > 100);
    }
    for (int y = 0; y < HEIGHT; y++) {
        CU_ASSERT(offscreen_pixel(&screen, 20, (float)y)[2] < 12);
        CU_ASSERT(offscreen_pixel(&screen, 20 + HEIGHT, (float)y)[2] < 12);
    }
    offscreen_close(&screen);
}

static void a_bare_cube_is_solid_fills_its_place_and_has_nothing_round_it(void) {
    enum { MARGIN = 20, SLACK = 6 }; /* its corners are rounded */
    offscreen screen = offscreen_open(WIDTH, HEIGHT);
    cube_scene scene = scene_of(3);
    scene.area = view_area_to_fill(&scene, rect_inset((draw_rect){0, 0, WIDTH, HEIGHT}, MARGIN));
    screen.frame.scene = &scene;
    screen.frame.is_bare = true;
    uint8_t *alpha = NULL;
    REQUIRE(renderer_capture_with_alpha(screen.renderer, &screen.frame, &screen.image, &alpha,
                                        NULL) == RUBIK_OK);
    int top = HEIGHT;
    int bottom = 0;
    int holes = 0;
    for (int y = 0; y < HEIGHT; y++) {
        const uint8_t *row = alpha + (size_t)y * WIDTH;
        int solid_runs = 0;
        for (int x = 1; x < WIDTH; x++) {
            solid_runs += row[x] > 250 && row[x - 1] <= 250;
            top = row[x] > 0 && y < top ? y : top;
            bottom = row[x] > 0 ? y + 1 : bottom;
        }
        holes += solid_runs > 1 && abs(y - HEIGHT / 2) < HEIGHT / 5;
    }
    CU_ASSERT_DOUBLE_EQUAL(top, MARGIN, SLACK);
    CU_ASSERT_DOUBLE_EQUAL(bottom, HEIGHT - MARGIN, SLACK);
    CU_ASSERT_EQUAL(holes, 0);
    CU_ASSERT_EQUAL(alpha[HEIGHT / 2 * WIDTH + WIDTH / 2], UINT8_MAX);
    free(alpha);
    offscreen_close(&screen);
}

SUITE(TEST(a_bare_cube_is_solid_fills_its_place_and_has_nothing_round_it),
      TEST(every_visible_sticker_has_the_models_colour), TEST(so_it_has_in_mid_turn_from_any_side),
      TEST(so_it_has_on_the_largest_cube_in_mid_turn),
      TEST(the_inside_is_dark_and_nothing_shows_through), TEST(the_outline_is_smooth),
      TEST(every_mark_and_option_looks_different),
      TEST(each_hidden_sticker_floats_in_sight_inside_the_area))
