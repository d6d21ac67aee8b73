#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/scene/cubies.h"
#include "viewer/scene/fixture.h"
#include "viewer/scene/locate.h"
#include "viewer/scene/marks.h"

static scene_fixture any_view(random_source *random) {
    scene_fixture test =
        fixture_start(CUBE_MIN_SIZE + (int)random_below(random, CUBE_MAX_SIZE - CUBE_MIN_SIZE + 1));
    fixture_look_from(&test, random_between(random, -180, 180), random_between(random, -90, 90));
    test.scene.area =
        (draw_rect){random_between(random, 0, 300), random_between(random, 0, 300),
                    random_between(random, 100, 2000), random_between(random, 100, 2000)};
    return test;
}

static bool is_inside(draw_rect area, draw_point pixel) {
    return pixel.x >= area.x && pixel.x <= area.x + area.width && pixel.y >= area.y &&
           pixel.y <= area.y + area.height;
}

static void the_usual_view_shows_up_right_and_front(void) {
    const scene_fixture test = fixture_start(3);
    for (int sticker = 0; sticker < sticker_count(3); sticker++) {
        draw_point pixel;
        CU_ASSERT_EQUAL(locate_sticker(&test.scene, sticker, &pixel),
                        face_is_positive(sticker_face(3, sticker)));
    }
    const draw_point front = fixture_sticker(&test, FACE_F, 1, 1);
    CU_ASSERT(fixture_sticker(&test, FACE_U, 1, 1).y < front.y);
    CU_ASSERT(fixture_sticker(&test, FACE_R, 1, 1).x > front.x);
}

static void a_sticker_is_picked_where_it_is_drawn(void) {
    random_source random = {1};
    int seen = 0;
    for (int i = 0; i < 300; i++) {
        scene_fixture test = any_view(&random);
        test.scene.camera.zoom = random_between(&random, 0.4F, 2);
        test.scene.hidden_faces = i % 2;
        for (int sticker = 0; sticker < sticker_count(test.scene.look.cube.size); sticker++) {
            draw_point pixel;
            if (locate_sticker(&test.scene, sticker, &pixel)) {
                CU_ASSERT_EQUAL(view_pick(&test.scene, pixel), sticker);
                seen++;
            }
        }
    }
    CU_ASSERT(seen > 3000);
}

static void the_background_is_no_sticker(void) {
    scene_fixture test = fixture_start(3);
    CU_ASSERT_EQUAL(view_pick(&test.scene, (draw_point){20, 400}), STICKER_NONE);
    CU_ASSERT_EQUAL(view_pick(&test.scene, (draw_point){1e9F, -1e9F}), STICKER_NONE);
    test.scene.area = (draw_rect){0};
    CU_ASSERT_EQUAL(view_pick(&test.scene, (draw_point){5, 5}), STICKER_NONE);
}

static void the_cube_fits_any_area_in_mid_turn(void) {
    random_source random = {2};
    for (int i = 0; i < 500; i++) {
        const scene_fixture test = any_view(&random);
        const scene_view view = view_of(&test.scene);
        const float half = test.scene.look.cube.size;
        const versors turn = view_turn((cube_axis)(i % AXIS_COUNT), random_between(&random, -2, 2));
        for (int corner = 0; corner < 8; corner++) {
            const vec3s position = {
                {corner & 1 ? half : -half, corner & 2 ? half : -half, corner & 4 ? half : -half}};
            CU_ASSERT(
                is_inside(test.scene.area, view_project(&view, glms_quat_rotatev(turn, position))));
        }
        const front_mark mark = marks_front(&view, test.scene.look.cube.size);
        for (int stroke = 0; stroke < mark.stroke_count; stroke++) {
            CU_ASSERT(is_inside(test.scene.area, mark.strokes[stroke][0]));
            CU_ASSERT(is_inside(test.scene.area, mark.strokes[stroke][1]));
        }
    }
}

static void a_whole_turn_ends_where_the_move_puts_each_sticker(void) {
    random_source random = {3};
    for (int i = 0; i < 100; i++) {
        const scene_fixture still = any_view(&random);
        const int size = still.scene.look.cube.size;
        cube_scene turning = still.scene;
        turning.look.turning = any_move(size, &random);
        turning.look.turned = turning.look.turning.turns;
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            draw_point pixel;
            if (locate_sticker(&turning, sticker, &pixel)) {
                const int picked = view_pick(&still.scene, pixel);
                REQUIRE(picked != STICKER_NONE);
                ASSERT_STICKERS(sticker_set_of(picked),
                                stickers_moved(sticker_set_of(sticker), turning.look.turning));
            }
        }
    }
}

typedef struct {
    int cubies, stickers, insides, floating;
} side_counts;

static side_counts count_sides(const cube_scene *scene) {
    const scene_view view = view_of(scene);
    cubie_instance cubies[CUBIES_MAX];
    side_counts found = {.cubies = cubies_of(scene, &view, cubies)};
    for (int i = 0; i < found.cubies; i++) {
        found.floating += cubies[i].lift > 0;
        for (int face = 0; face < FACE_COUNT; face++) {
            found.stickers += (cubies[i].sides[face] & SIDE_STICKER) != 0;
            found.insides += cubies[i].sides[face] == SIDE_OPEN;
        }
    }
    return found;
}

static void insides_open_only_where_layers_part(void) {
    cube_scene scene = fixture_start(3).scene;
    const side_counts still = count_sides(&scene);
    CU_ASSERT(still.cubies == 27);
    CU_ASSERT(still.stickers == 54);
    CU_ASSERT(still.insides == 0);
    scene.look.turned = 0.3F;
    scene.look.turning = move_named(3, "r");
    CU_ASSERT_EQUAL(count_sides(&scene).insides, 18);
    scene.look.turning = move_named(3, "M");
    CU_ASSERT_EQUAL(count_sides(&scene).insides, 36);
    scene.look.turning = move_named(3, "y");
    CU_ASSERT_EQUAL(count_sides(&scene).insides, 0);
    scene = fixture_start(2).scene;
    CU_ASSERT_EQUAL(count_sides(&scene).cubies, 8);
}

static void three_faces_float_when_asked_for(void) {
    cube_scene scene = fixture_start(3).scene;
    CU_ASSERT_EQUAL(count_sides(&scene).floating, 0);
    scene.hidden_faces = true;
    CU_ASSERT_EQUAL(count_sides(&scene).floating, 27);
}

static void every_size_opens_and_floats_in_the_same_way(void) {
    random_source random = {7};
    for (int i = 0; i < 300; i++) {
        cube_scene scene = any_view(&random).scene;
        const int size = scene.look.cube.size;
        scene.look.turning = any_move(size, &random);
        scene.look.turned = random_between(&random, 0.1F, 0.9F);
        const side_counts counts = count_sides(&scene);
        CU_ASSERT_EQUAL(counts.cubies, size * size * size);
        CU_ASSERT_EQUAL(counts.stickers, sticker_count(size));
        /* A move's length is also the number of planes along which it parts the cube. */
        CU_ASSERT_EQUAL(counts.insides, 2 * size * size * move_length(scene.look.turning));
        scene.look.turned = 0;
        scene.hidden_faces = true;
        int hidden = 0;
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            draw_point pixel;
            hidden += !locate_sticker(&scene, sticker, &pixel);
        }
        CU_ASSERT_EQUAL(count_sides(&scene).floating, hidden);
    }
}

static void only_cubies_in_sight_are_drawn(void) {
    const cube_scene scene = fixture_start(7).scene;
    const scene_view view = view_of(&scene);
    cubie_instance cubies[CUBIES_MAX];
    CU_ASSERT_EQUAL(cubies_keep_in_sight(&view, cubies, cubies_of(&scene, &view, cubies)),
                    7 * 7 * 7 - 6 * 6 * 6);
}

SUITE(TEST(only_cubies_in_sight_are_drawn), TEST(the_usual_view_shows_up_right_and_front),
      TEST(a_sticker_is_picked_where_it_is_drawn), TEST(the_background_is_no_sticker),
      TEST(the_cube_fits_any_area_in_mid_turn),
      TEST(a_whole_turn_ends_where_the_move_puts_each_sticker),
      TEST(insides_open_only_where_layers_part), TEST(three_faces_float_when_asked_for),
      TEST(every_size_opens_and_floats_in_the_same_way))
