#include "core/base/array.h"
#include "core/base/error.h"
#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/scene/stage.h"
#include "viewer/scene/view.h"

#include <math.h>

static const scene_point BACKGROUND = {20, 400};

static gesture_outcome look_by(stage *set, float right, float down) {
    return stage_drag(set, BACKGROUND, (scene_point){BACKGROUND.x + right, BACKGROUND.y + down});
}

static bool is_home(const stage *set) {
    const scene_camera home = camera_home();
    return !gesture_is_moving(&set->hand) && set->hand.camera.yaw == home.yaw &&
           set->hand.camera.pitch == home.pitch;
}

static void a_small_look_stays_where_it_is_let_go(void) {
    stage set = stage_start(3);
    CU_ASSERT_EQUAL(look_by(&set, 150, -60).kind, OUTCOME_NONE);
    CU_ASSERT_FALSE(gesture_is_moving(&set.hand));
    CU_ASSERT(set.hand.camera.yaw < 0);
    CU_ASSERT(set.hand.camera.pitch < camera_home().pitch);
}

static void another_face_in_front_is_one_rotation(void) {
    static const struct {
        float right, down;
        const char *move;
    } cases[] = {{-150, 0, "y"}, {450, 0, "y'"}, {0, 200, "x'"}, {0, -400, "x"}, {-600, 0, "y2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage set = stage_start(2);
        const gesture_outcome outcome = look_by(&set, cases[i].right, cases[i].down);
        CU_ASSERT_EQUAL(outcome.kind, OUTCOME_ROTATION);
        CU_ASSERT(move_equal(outcome.move, move_named(2, cases[i].move)));
        CU_ASSERT(gesture_is_moving(&set.hand));
        stage_wait(&set, 1);
        CU_ASSERT(is_home(&set));
    }
}

static void expect_no_jump(const cube_scene *before, const cube_scene *after, cube_move rotation) {
    cube_scene rotated = *after;
    rotated.look.turning = rotation;
    rotated.look.turned = rotation.turns;
    for (int sticker = 0; sticker < sticker_count(3); sticker++) {
        scene_point was;
        scene_point is;
        scene_locate(before, sticker, &was);
        scene_locate(&rotated, sticker, &is);
        CU_ASSERT(hypotf(was.x - is.x, was.y - is.y) < 0.1F);
    }
}

static void the_picture_never_jumps_and_the_front_ends_in_front(void) {
    random_source random = {5};
    stage set = stage_start(3);
    int rotations = 0;
    for (int i = 0; i < 300; i++) {
        stage_press(&set, POINTER_LEFT, BACKGROUND);
        stage_glide(
            &set,
            (scene_point){random_between(&random, -700, 700), random_between(&random, 0, 800)},
            0.05);
        const cube_scene before = set.scene;
        const gesture_outcome outcome = stage_release(&set, POINTER_LEFT);
        rotations += outcome.kind == OUTCOME_ROTATION;
        expect_no_jump(&before, &set.scene, outcome.move);
        if (i % 2 == 0) { /* the others are grabbed again while they glide */
            stage_wait(&set, 1);
            const vec3s eye = view_of(&set.scene).eye;
            CU_ASSERT(eye.z > fabsf(eye.x));
            CU_ASSERT(eye.z > fabsf(eye.y));
        }
    }
    CU_ASSERT(rotations > 100);
    CU_ASSERT(rotations < 300);
}

static void the_right_button_only_peeks(void) {
    stage set = stage_start(3);
    CU_ASSERT_FALSE(stage_press(&set, POINTER_RIGHT, stage_sticker(&set, FACE_F, 1, 1)));
    stage_glide(&set, (scene_point){0, 400}, 0.3);
    stage_wait(&set, 1);
    scene_point pixel;
    CU_ASSERT(scene_locate(&set.scene, sticker_index(3, FACE_B, 1, 1), &pixel));
    CU_ASSERT_FALSE(gesture_is_moving(&set.hand));
    CU_ASSERT_EQUAL(stage_release(&set, POINTER_RIGHT).kind, OUTCOME_NONE);
    stage_wait(&set, 0.05);
    CU_ASSERT(gesture_is_moving(&set.hand));
    stage_wait(&set, 1);
    CU_ASSERT(is_home(&set));
}

static void a_cancelled_look_goes_back(void) {
    stage set = stage_start(3);
    stage_press(&set, POINTER_LEFT, BACKGROUND);
    stage_glide(&set, (scene_point){500, 400}, 0.3);
    CU_ASSERT_EQUAL(gesture_cancel(&set.hand, set.now).kind, OUTCOME_NONE);
    stage_wait(&set, 1);
    CU_ASSERT(is_home(&set));
}

static void modes_can_forbid_turns_and_rotations(void) {
    stage set = stage_start(3);
    set.hand.look_only = true;
    const scene_point sticker = stage_sticker(&set, FACE_F, 1, 1);
    CU_ASSERT_EQUAL(stage_drag(&set, sticker, sticker).kind, OUTCOME_CLICK);
    CU_ASSERT_EQUAL(stage_drag(&set, sticker, (scene_point){sticker.x - 200, sticker.y}).kind,
                    OUTCOME_ROTATION);
    set.hand.no_rotations = true;
    CU_ASSERT_EQUAL(look_by(&set, -200, 0).kind, OUTCOME_NONE);
}

static void the_wheel_zooms_within_limits_until_the_view_is_reset(void) {
    stage set = stage_start(3);
    gesture_wheel(&set.hand, 1, set.now);
    stage_wait(&set, 1);
    CU_ASSERT_DOUBLE_EQUAL(set.hand.camera.zoom, 1.1, 1e-5);
    gesture_wheel(&set.hand, 1e6F, set.now);
    stage_wait(&set, 1);
    CU_ASSERT_DOUBLE_EQUAL(set.hand.camera.zoom, 2, 1e-5);
    gesture_wheel(&set.hand, -1e6F, set.now);
    look_by(&set, 100, 0);
    stage_wait(&set, 1);
    CU_ASSERT_DOUBLE_EQUAL(set.hand.camera.zoom, 0.4, 1e-5);
    gesture_reset_view(&set.hand, set.now);
    stage_wait(&set, 1);
    CU_ASSERT(is_home(&set));
    CU_ASSERT(set.hand.camera.zoom == 1);
}

static void a_glide_does_not_depend_on_the_frame_rate(void) {
    stage coarse = stage_start(3);
    look_by(&coarse, -150, 0);
    stage fine = coarse;
    stage_wait(&coarse, 0.1);
    for (int i = 0; i < 25; i++) {
        stage_wait(&fine, 0.004);
    }
    CU_ASSERT(fabsf(coarse.hand.camera.lag[AXIS_Y]) > 0.1F);
    CU_ASSERT_DOUBLE_EQUAL(coarse.hand.camera.lag[AXIS_Y], fine.hand.camera.lag[AXIS_Y], 1e-3);
}

static void reduced_motion_never_glides(void) {
    stage set = stage_start(3);
    set.hand.reduced_motion = true;
    CU_ASSERT_EQUAL(look_by(&set, -150, 0).kind, OUTCOME_ROTATION);
    CU_ASSERT(is_home(&set));
}

SUITE(TEST(a_small_look_stays_where_it_is_let_go), TEST(another_face_in_front_is_one_rotation),
      TEST(the_picture_never_jumps_and_the_front_ends_in_front), TEST(the_right_button_only_peeks),
      TEST(a_cancelled_look_goes_back), TEST(modes_can_forbid_turns_and_rotations),
      TEST(the_wheel_zooms_within_limits_until_the_view_is_reset),
      TEST(a_glide_does_not_depend_on_the_frame_rate), TEST(reduced_motion_never_glides))
