#include "core/base/array.h"
#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/scene/fixture.h"
#include "viewer/scene/locate.h"
#include "viewer/scene/view.h"

#include <math.h>

static const draw_point BACKGROUND = {20, 400};

static gesture_outcome look_by(scene_fixture *test, float right, float down) {
    return fixture_drag(test, BACKGROUND, (draw_point){BACKGROUND.x + right, BACKGROUND.y + down});
}

static bool is_home(const scene_fixture *test) {
    const scene_camera home = gesture_home();
    return !gesture_is_moving(&test->gesture) && test->gesture.camera.yaw == home.yaw &&
           test->gesture.camera.pitch == home.pitch;
}

static void a_small_look_stays_where_it_is_let_go(void) {
    scene_fixture test = fixture_start(3);
    CU_ASSERT_EQUAL(look_by(&test, 150, -60).kind, OUTCOME_NONE);
    CU_ASSERT_FALSE(gesture_is_moving(&test.gesture));
    CU_ASSERT(test.gesture.camera.yaw < 0);
    CU_ASSERT(test.gesture.camera.pitch < gesture_home().pitch);
}

static void another_face_in_front_is_one_rotation(void) {
    static const struct {
        float right, down;
        const char *move;
    } cases[] = {{-150, 0, "y"}, {450, 0, "y'"}, {0, 200, "x'"}, {0, -400, "x"}, {-600, 0, "y2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene_fixture test = fixture_start(2);
        const gesture_outcome outcome = look_by(&test, cases[i].right, cases[i].down);
        CU_ASSERT_EQUAL(outcome.kind, OUTCOME_ROTATION);
        CU_ASSERT(move_equal(outcome.move, move_named(2, cases[i].move)));
        CU_ASSERT(gesture_is_moving(&test.gesture));
        fixture_wait(&test, 1);
        CU_ASSERT(is_home(&test));
    }
}

static void expect_no_jump(const cube_scene *before, const cube_scene *after, cube_move rotation) {
    cube_scene rotated = *after;
    rotated.look.turning = rotation;
    rotated.look.turned = rotation.turns;
    for (int sticker = 0; sticker < sticker_count(3); sticker++) {
        draw_point was;
        draw_point is;
        locate_sticker(before, sticker, &was);
        locate_sticker(&rotated, sticker, &is);
        CU_ASSERT(hypotf(was.x - is.x, was.y - is.y) < 0.1F);
    }
}

static void the_picture_never_jumps_and_the_front_ends_in_front(void) {
    random_source random = {5};
    scene_fixture test = fixture_start(3);
    int rotations = 0;
    for (int i = 0; i < 300; i++) {
        fixture_press(&test, POINTER_LEFT, BACKGROUND);
        fixture_glide(
            &test,
            (draw_point){random_between(&random, -700, 700), random_between(&random, 0, 800)},
            0.05);
        const cube_scene before = test.scene;
        const gesture_outcome outcome = fixture_release(&test, POINTER_LEFT);
        rotations += outcome.kind == OUTCOME_ROTATION;
        expect_no_jump(&before, &test.scene, outcome.move);
        if (i % 2 == 0) { /* the others are grabbed again while they glide */
            fixture_wait(&test, 1);
            const vec3s eye = view_of(&test.scene).eye;
            CU_ASSERT(eye.z > fabsf(eye.x));
            CU_ASSERT(eye.z > fabsf(eye.y));
        }
    }
    CU_ASSERT(rotations > 100);
    CU_ASSERT(rotations < 300);
}

static void the_right_button_only_peeks(void) {
    scene_fixture test = fixture_start(3);
    CU_ASSERT_FALSE(fixture_press(&test, POINTER_RIGHT, fixture_sticker(&test, FACE_F, 1, 1)));
    fixture_glide(&test, (draw_point){0, 400}, 0.3);
    fixture_wait(&test, 1);
    draw_point pixel;
    CU_ASSERT(locate_sticker(&test.scene, sticker_index(3, FACE_B, 1, 1), &pixel));
    CU_ASSERT_FALSE(gesture_is_moving(&test.gesture));
    CU_ASSERT_EQUAL(fixture_release(&test, POINTER_RIGHT).kind, OUTCOME_NONE);
    fixture_wait(&test, 0.05);
    CU_ASSERT(gesture_is_moving(&test.gesture));
    fixture_wait(&test, 1);
    CU_ASSERT(is_home(&test));
}

static void a_cancelled_look_goes_back(void) {
    scene_fixture test = fixture_start(3);
    fixture_press(&test, POINTER_LEFT, BACKGROUND);
    fixture_glide(&test, (draw_point){500, 400}, 0.3);
    CU_ASSERT_EQUAL(gesture_cancel(&test.gesture, test.now).kind, OUTCOME_NONE);
    fixture_wait(&test, 1);
    CU_ASSERT(is_home(&test));
}

static void modes_can_forbid_turns_and_rotations(void) {
    scene_fixture test = fixture_start(3);
    test.gesture.look_only = true;
    const draw_point sticker = fixture_sticker(&test, FACE_F, 1, 1);
    CU_ASSERT_EQUAL(fixture_drag(&test, sticker, sticker).kind, OUTCOME_CLICK);
    CU_ASSERT_EQUAL(fixture_drag(&test, sticker, (draw_point){sticker.x - 200, sticker.y}).kind,
                    OUTCOME_ROTATION);
    test.gesture.no_rotations = true;
    CU_ASSERT_EQUAL(look_by(&test, -200, 0).kind, OUTCOME_NONE);
}

static void the_wheel_zooms_within_limits_until_the_view_is_reset(void) {
    scene_fixture test = fixture_start(3);
    gesture_wheel(&test.gesture, 1, test.now);
    fixture_wait(&test, 1);
    CU_ASSERT_DOUBLE_EQUAL(test.gesture.camera.zoom, 1.1, 1e-5);
    gesture_wheel(&test.gesture, 1e6F, test.now);
    fixture_wait(&test, 1);
    CU_ASSERT_DOUBLE_EQUAL(test.gesture.camera.zoom, 2, 1e-5);
    gesture_wheel(&test.gesture, -1e6F, test.now);
    look_by(&test, 100, 0);
    fixture_wait(&test, 1);
    CU_ASSERT_DOUBLE_EQUAL(test.gesture.camera.zoom, 0.4, 1e-5);
    gesture_reset_view(&test.gesture, test.now);
    fixture_wait(&test, 1);
    CU_ASSERT(is_home(&test));
    CU_ASSERT(test.gesture.camera.zoom == 1);
}

static void a_glide_does_not_depend_on_the_frame_rate(void) {
    scene_fixture coarse = fixture_start(3);
    look_by(&coarse, -150, 0);
    scene_fixture fine = coarse;
    fixture_wait(&coarse, 0.1);
    for (int i = 0; i < 25; i++) {
        fixture_wait(&fine, 0.004);
    }
    CU_ASSERT(fabsf(coarse.gesture.camera.lag[AXIS_Y]) > 0.1F);
    CU_ASSERT_DOUBLE_EQUAL(coarse.gesture.camera.lag[AXIS_Y], fine.gesture.camera.lag[AXIS_Y],
                           1e-3);
}

static void reduced_motion_never_glides(void) {
    scene_fixture test = fixture_start(3);
    test.gesture.reduced_motion = true;
    CU_ASSERT_EQUAL(look_by(&test, -150, 0).kind, OUTCOME_ROTATION);
    CU_ASSERT(is_home(&test));
}

static void the_camera_goes_under_the_cube_but_not_during_a_drag(void) {
    scene_fixture test = fixture_start(3);
    gesture_press(&test.gesture, &test.scene, POINTER_LEFT, BACKGROUND, 1);
    gesture_aim(&test.gesture, true, 1);
    gesture_tick(&test.gesture, 3);
    CU_ASSERT(is_home(&test));
    gesture_cancel(&test.gesture, 3);
    gesture_aim(&test.gesture, true, 3);
    gesture_reset_view(&test.gesture, 3);
    gesture_tick(&test.gesture, 5);
    CU_ASSERT(test.gesture.camera.pitch == -gesture_home().pitch);
    gesture_aim(&test.gesture, false, 5);
    gesture_tick(&test.gesture, 7);
    CU_ASSERT(is_home(&test));
}

SUITE(TEST(the_camera_goes_under_the_cube_but_not_during_a_drag),
      TEST(a_small_look_stays_where_it_is_let_go), TEST(another_face_in_front_is_one_rotation),
      TEST(the_picture_never_jumps_and_the_front_ends_in_front), TEST(the_right_button_only_peeks),
      TEST(a_cancelled_look_goes_back), TEST(modes_can_forbid_turns_and_rotations),
      TEST(the_wheel_zooms_within_limits_until_the_view_is_reset),
      TEST(a_glide_does_not_depend_on_the_frame_rate), TEST(reduced_motion_never_glides))
