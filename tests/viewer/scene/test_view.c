#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/scene/cubies.h"
#include "viewer/scene/front_mark.h"
#include "viewer/scene/stage.h"

static stage any_view(random_source *random) {
    stage set = stage_start(2 + (int)random_below(random, 2));
    stage_look_from(&set, random_between(random, -180, 180), random_between(random, -90, 90));
    set.scene.area =
        (scene_rect){random_between(random, 0, 300), random_between(random, 0, 300),
                     random_between(random, 100, 2000), random_between(random, 100, 2000)};
    return set;
}

static bool is_inside(scene_rect area, scene_point pixel) {
    return pixel.x >= area.x && pixel.x <= area.x + area.width && pixel.y >= area.y &&
           pixel.y <= area.y + area.height;
}

static void the_usual_view_shows_up_right_and_front(void) {
    const stage set = stage_start(3);
    for (int sticker = 0; sticker < sticker_count(3); sticker++) {
        scene_point pixel;
        CU_ASSERT_EQUAL(scene_locate(&set.scene, sticker, &pixel),
                        face_is_positive(sticker_face(3, sticker)));
    }
    const scene_point front = stage_sticker(&set, FACE_F, 1, 1);
    CU_ASSERT(stage_sticker(&set, FACE_U, 1, 1).y < front.y);
    CU_ASSERT(stage_sticker(&set, FACE_R, 1, 1).x > front.x);
}

static void a_sticker_is_picked_where_it_is_drawn(void) {
    random_source random = {1};
    int seen = 0;
    for (int i = 0; i < 300; i++) {
        stage set = any_view(&random);
        set.scene.camera.zoom = random_between(&random, 0.4F, 2);
        set.scene.hidden_faces = i % 2;
        for (int sticker = 0; sticker < sticker_count(set.scene.look.cube.size); sticker++) {
            scene_point pixel;
            if (scene_locate(&set.scene, sticker, &pixel)) {
                CU_ASSERT_EQUAL(scene_pick(&set.scene, pixel), sticker);
                seen++;
            }
        }
    }
    CU_ASSERT(seen > 3000);
}

static void the_background_is_no_sticker(void) {
    stage set = stage_start(3);
    CU_ASSERT_EQUAL(scene_pick(&set.scene, (scene_point){20, 400}), NO_STICKER);
    CU_ASSERT_EQUAL(scene_pick(&set.scene, (scene_point){1e9F, -1e9F}), NO_STICKER);
    set.scene.area = (scene_rect){0};
    CU_ASSERT_EQUAL(scene_pick(&set.scene, (scene_point){5, 5}), NO_STICKER);
}

static void the_cube_fits_any_area_in_mid_turn(void) {
    random_source random = {2};
    for (int i = 0; i < 500; i++) {
        const stage set = any_view(&random);
        const scene_view view = view_of(&set.scene);
        const float half = set.scene.look.cube.size;
        const versors turn =
            space_turn((cube_axis)(i % AXIS_COUNT), random_between(&random, -2, 2));
        for (int corner = 0; corner < 8; corner++) {
            const vec3s position = {
                {corner & 1 ? half : -half, corner & 2 ? half : -half, corner & 4 ? half : -half}};
            CU_ASSERT(
                is_inside(set.scene.area, view_project(&view, glms_quat_rotatev(turn, position))));
        }
        const front_mark mark = front_mark_of(&view, set.scene.look.cube.size);
        for (int stroke = 0; stroke < mark.stroke_count; stroke++) {
            CU_ASSERT(is_inside(set.scene.area, mark.strokes[stroke][0]));
            CU_ASSERT(is_inside(set.scene.area, mark.strokes[stroke][1]));
        }
    }
}

static void a_whole_turn_ends_where_the_move_puts_each_sticker(void) {
    random_source random = {3};
    for (int i = 0; i < 100; i++) {
        const stage still = any_view(&random);
        const int size = still.scene.look.cube.size;
        cube_scene turning = still.scene;
        turning.look.turning = any_move(size, &random);
        turning.look.turned = turning.look.turning.turns;
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            scene_point pixel;
            if (scene_locate(&turning, sticker, &pixel)) {
                const int picked = scene_pick(&still.scene, pixel);
                REQUIRE(picked != NO_STICKER);
                ASSERT_STICKERS(sticker_set_of(picked),
                                stickers_moved(sticker_set_of(sticker), turning.look.turning));
            }
        }
    }
}

typedef struct {
    int cubies, stickers, insides, floating;
} census;

static census count_sides(const cube_scene *scene) {
    const scene_view view = view_of(scene);
    cubie_instance cubies[CUBIES_MAX];
    census found = {.cubies = cubies_of(scene, &view, cubies)};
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
    cube_scene scene = stage_start(3).scene;
    const census still = count_sides(&scene);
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
    scene = stage_start(2).scene;
    CU_ASSERT_EQUAL(count_sides(&scene).cubies, 8);
}

static void three_faces_float_when_asked_for(void) {
    cube_scene scene = stage_start(3).scene;
    CU_ASSERT_EQUAL(count_sides(&scene).floating, 0);
    scene.hidden_faces = true;
    CU_ASSERT_EQUAL(count_sides(&scene).floating, 27);
}

SUITE(TEST(the_usual_view_shows_up_right_and_front), TEST(a_sticker_is_picked_where_it_is_drawn),
      TEST(the_background_is_no_sticker), TEST(the_cube_fits_any_area_in_mid_turn),
      TEST(a_whole_turn_ends_where_the_move_puts_each_sticker),
      TEST(insides_open_only_where_layers_part), TEST(three_faces_float_when_asked_for))
