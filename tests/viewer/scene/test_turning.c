#include "core/base/array.h"
#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/scene/fixture.h"
#include "viewer/scene/marks.h"

#include <math.h>

static draw_point shifted(draw_point point, float right, float down) {
    return (draw_point){point.x + right, point.y + down};
}

static bool makes(gesture_outcome outcome, cube_move move) {
    return outcome.kind == OUTCOME_TURN && move_equal(outcome.move, move);
}

static bool springs_back(gesture_outcome outcome) {
    return outcome.kind == OUTCOME_TURN && outcome.move.turns == 0 && outcome.target == 0;
}

/* Holds the front face's bottom right sticker, from which a drag up is R. */
static scene_fixture holding_a_corner(void) {
    scene_fixture test = fixture_start(3);
    CU_ASSERT(fixture_press(&test, POINTER_LEFT, fixture_sticker(&test, FACE_F, 2, 2)));
    return test;
}

static void drags_on_the_front_make_their_moves(void) {
    static const struct {
        int size, row, column;
        float right, down;
        const char *move;
    } cases[] = {{3, 2, 2, 0, -280, "R"}, {3, 2, 1, 0, -280, "M'"}, {3, 0, 2, -280, 0, "U"},
                 {3, 0, 0, 0, 280, "L"},  {3, 1, 0, 280, 0, "E"},   {3, 2, 0, 280, 0, "D"},
                 {2, 1, 1, 0, -280, "R"}, {2, 0, 0, 280, 0, "U'"},  {3, 2, 2, 0, -700, "R2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene_fixture test = fixture_start(cases[i].size);
        const draw_point from = fixture_sticker(&test, FACE_F, cases[i].row, cases[i].column);
        CU_ASSERT(makes(fixture_drag(&test, from, shifted(from, cases[i].right, cases[i].down)),
                        move_named(cases[i].size, cases[i].move)));
    }
}

/* Drags from a sticker at the edge of its face across most of it, the way that `move` carries it.
 */
static bool try_drag_across(scene_fixture test, int sticker, cube_move move) {
    const int size = move.size;
    const scene_view view = view_of(&test.scene);
    const cube_vector normal = face_frame_of(sticker_face(size, sticker)).normal;
    const vec3s way = view_vector(vector_turned(normal, move.axis, move.turns));
    const vec3s from = view_vector(sticker_position(size, sticker));
    if (glms_vec3_dot(from, way) != (float)(1 - size) ||
        view_facing(&view, from, view_vector(normal)) < 0.35F) {
        return false;
    }
    const vec3s to = glms_vec3_add(from, glms_vec3_scale(way, 0.8F * 2 * (float)size));
    CU_ASSERT(makes(fixture_drag(&test, view_project(&view, from), view_project(&view, to)), move));
    return true;
}

static void a_drag_across_most_of_a_face_is_a_quarter_turn_from_any_view(void) {
    random_source random = {4};
    int tried = 0;
    for (int i = 0; i < 240; i++) {
        const int size = i < 200 ? 2 + i % 2 : 4 + i % (CUBE_MAX_SIZE - 3);
        scene_fixture test = fixture_start(size);
        fixture_look_from(&test, random_between(&random, -180, 180),
                          random_between(&random, -90, 90));
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
                const cube_axis axis = face_axis(face);
                const int layer = cubie_layer(size, sticker_cubie(size, sticker), axis);
                const cube_move move = move_layers(size, face_on_axis(axis, false), layer, layer,
                                                   face_is_positive(face) ? 1 : -1);
                tried += axis != face_axis(sticker_face(size, sticker)) &&
                         try_drag_across(test, sticker, move);
            }
        }
    }
    CU_ASSERT(tried > 2000);
}

static gesture_outcome follow_the_arrow(scene_fixture test, cube_move move) {
    test.scene.look.arrow = move;
    const scene_view view = view_of(&test.scene);
    scene_arrow arrows[CUBE_MAX_SIZE];
    REQUIRE(marks_arrows(&test.scene, &view, arrows) == 1);
    fixture_press(&test, POINTER_LEFT, arrows[0].shaft[0]);
    for (int i = 1; i < arrows[0].shaft_count; i++) {
        fixture_glide(&test, arrows[0].shaft[i], 0.1);
    }
    fixture_glide(&test, arrows[0].heads[0][0], 0.1);
    fixture_wait(&test, 0.2);
    return fixture_release(&test, POINTER_LEFT);
}

static void dragging_along_an_arrow_makes_its_move(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
            for (int turns = 1; turns <= 3; turns++) {
                const cube_move move = move_face(size, face, turns);
                const gesture_outcome outcome = follow_the_arrow(fixture_start(size), move);
                CU_ASSERT(makes(outcome, move));
            }
        }
    }
}

static void each_layer_of_a_move_has_an_arrow_that_starts_on_it(void) {
    random_source random = {8};
    for (int i = 0; i < 300; i++) {
        const int size = CUBE_MIN_SIZE + i % (CUBE_MAX_SIZE - CUBE_MIN_SIZE + 1);
        cube_scene scene = fixture_start(size).scene;
        const cube_move move = scene.look.arrow = any_move(size, &random);
        const scene_view view = view_of(&scene);
        scene_arrow arrows[CUBE_MAX_SIZE];
        const int count = marks_arrows(&scene, &view, arrows);
        const bool rotates = move_kind_of(move) == MOVE_ROTATION;
        CU_ASSERT_EQUAL(count, rotates ? 1 : __builtin_popcount(move.layers));
        unsigned layers = 0;
        for (int arrow = 0; arrow < count && !rotates; arrow++) {
            const int sticker = view_pick(&scene, arrows[arrow].shaft[0]);
            REQUIRE(sticker != STICKER_NONE);
            layers |= 1U << cubie_layer(size, sticker_cubie(size, sticker), move.axis);
        }
        CU_ASSERT_EQUAL(layers, rotates ? 0 : move.layers);
    }
}

static void arrows_go_the_way_of_their_moves_with_a_head_for_each_quarter(void) {
    cube_scene scene = fixture_start(3).scene;
    const scene_view view = view_of(&scene);
    scene_arrow arrows[CUBE_MAX_SIZE];
    CU_ASSERT_EQUAL(marks_arrows(&scene, &view, arrows), 0);
    scene.look.arrow = move_named(3, "r2");
    CU_ASSERT(marks_arrows(&scene, &view, arrows) == 2);
    CU_ASSERT(arrows[0].head_count == 2);
    CU_ASSERT(arrows[0].heads[0][0].y < arrows[0].shaft[0].y);
    scene.look.arrow = move_named(3, "L2");
    CU_ASSERT(marks_arrows(&scene, &view, arrows) == 1);
    CU_ASSERT(arrows[0].heads[0][0].y > arrows[0].shaft[0].y);
    scene.look.arrow = move_named(3, "y");
    CU_ASSERT(marks_arrows(&scene, &view, arrows) == 1);
    CU_ASSERT(arrows[0].head_count == 1);
    CU_ASSERT(arrows[0].heads[0][0].x < arrows[0].shaft[0].x);
    scene.look.arrow = move_named(3, "x'");
    CU_ASSERT(marks_arrows(&scene, &view, arrows) == 1);
    CU_ASSERT(arrows[0].heads[0][0].y > arrows[0].shaft[0].y);
}

/* How far a head points along a direction on the screen, from -1 to 1. */
static float head_agreement(const draw_point head[3], vec2s way) {
    const vec2s points = {
        {head[0].x - (head[1].x + head[2].x) / 2, head[0].y - (head[1].y + head[2].y) / 2}};
    return glms_vec2_dot(glms_vec2_normalize(points), way);
}

static scene_arrow only_arrow(const cube_scene *scene) {
    const scene_view view = view_of(scene);
    scene_arrow arrows[CUBE_MAX_SIZE];
    REQUIRE(marks_arrows(scene, &view, arrows) == 1);
    return arrows[0];
}

static void expect_arrow_as_told(int size, cube_face face, int turns) {
    /* Where a clockwise turn takes the front, or for the front and the back, the top. */
    static const vec2s clockwise[FACE_COUNT] = {
        [FACE_U] = {{-1, 0}}, [FACE_R] = {{0, -1}}, [FACE_F] = {{1, 0}},
        [FACE_D] = {{1, 0}},  [FACE_L] = {{0, 1}},  [FACE_B] = {{-1, 0}}};
    const vec2s way = glms_vec2_scale(clockwise[face], turns == 3 ? -1.0F : 1.0F);
    cube_scene scene = fixture_start(size).scene;
    scene.look.arrow = move_face(size, face, turns);
    const scene_arrow arrow = only_arrow(&scene);
    REQUIRE(arrow.head_count == (turns == 2 ? 2 : 1));
    const draw_point tip = arrow.heads[0][0];
    const vec2s run = {{tip.x - arrow.shaft[0].x, tip.y - arrow.shaft[0].y}};
    CU_ASSERT(glms_vec2_dot(run, way) > view_of(&scene).radius / 2);
    if (face_axis(face) != AXIS_Z) {
        CU_ASSERT(fmaxf(head_agreement(arrow.heads[0], way),
                        head_agreement(arrow.heads[arrow.head_count - 1], way)) > 0.9F);
    }
    /* It lies on the layer that turns, and for the front and the back, on two sides of it. */
    unsigned sides = 0;
    for (int i = 0; i <= arrow.shaft_count; i++) {
        const int sticker = view_pick(&scene, i < arrow.shaft_count ? arrow.shaft[i] : tip);
        REQUIRE(sticker != STICKER_NONE);
        const int layer = cubie_layer(size, sticker_cubie(size, sticker), face_axis(face));
        CU_ASSERT(move_has_layer(scene.look.arrow, layer));
        sides |= 1U << sticker_face(size, sticker);
    }
    CU_ASSERT(face_axis(face) != AXIS_Z || sides == (1U << FACE_U | 1U << FACE_R));
}

static void every_face_turn_points_the_way_that_it_is_told(void) {
    for (int size = 2; size <= 3; size++) {
        for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
            for (int turns = 1; turns <= 3; turns++) {
                expect_arrow_as_told(size, face, turns);
            }
        }
    }
}

static void an_arrow_stays_still_while_its_own_layer_turns(void) {
    cube_scene scene = fixture_start(3).scene;
    scene.look.arrow = move_named(3, "B'");
    const draw_point tip = only_arrow(&scene).heads[0][0];
    scene.look.turning = scene.look.arrow;
    scene.look.turned = 0.5F;
    CU_ASSERT_EQUAL(only_arrow(&scene).heads[0][0].x, tip.x);
    CU_ASSERT_EQUAL(only_arrow(&scene).heads[0][0].y, tip.y);
    scene.look.turning = move_named(3, "F");
    const scene_view view = view_of(&scene);
    scene_arrow arrows[CUBE_MAX_SIZE];
    CU_ASSERT_EQUAL(marks_arrows(&scene, &view, arrows), 0);
}

static void a_shown_half_turn_may_cut_the_corner_but_one_face_is_a_quarter(void) {
    static const char *const moves[] = {"R2", "L2", "U2", "D2"};
    for (size_t i = 0; i < 2 * COUNT_OF(moves); i++) {
        scene_fixture test = fixture_start(2 + (int)(i % 2));
        const cube_move move = move_named(test.scene.look.cube.size, moves[i / 2]);
        test.scene.look.arrow = move;
        const scene_view view = view_of(&test.scene);
        scene_arrow arrows[CUBE_MAX_SIZE];
        REQUIRE(marks_arrows(&test.scene, &view, arrows) == 1);
        fixture_press(&test, POINTER_LEFT, arrows[0].shaft[0]);
        const draw_point tail = test.pointer;
        const draw_point next = arrows[0].shaft[1];
        fixture_glide(&test, shifted(tail, (next.x - tail.x) / 10, (next.y - tail.y) / 10), 0.1);
        fixture_glide(&test, arrows[0].heads[0][0], 0.4);
        fixture_wait(&test, 0.2);
        CU_ASSERT(makes(fixture_release(&test, POINTER_LEFT), move));
    }
    scene_fixture test = fixture_start(2);
    test.scene.look.arrow = move_named(2, "R2");
    const scene_view view = view_of(&test.scene);
    CU_ASSERT(makes(fixture_drag(&test, view_project(&view, (vec3s){{1, -1.98F, 2}}),
                                 view_project(&view, (vec3s){{1, 2, 2}})),
                    move_named(2, "R")));
}

static void a_click_turns_nothing(void) {
    scene_fixture test = holding_a_corner();
    fixture_glide(&test, shifted(test.pointer, 0, -5), 0.02);
    CU_ASSERT_FALSE(gesture_preview(&test.gesture, &test.scene.look));
    const gesture_outcome outcome = fixture_release(&test, POINTER_LEFT);
    CU_ASSERT(outcome.kind == OUTCOME_CLICK);
    CU_ASSERT(outcome.sticker == sticker_index(3, FACE_F, 2, 2));

    test.gesture.pixel_scale = 2;
    CU_ASSERT_EQUAL(fixture_drag(&test, test.pointer, shifted(test.pointer, 0, -11)).kind,
                    OUTCOME_CLICK);
}

static void the_axis_locks_and_the_layer_follows(void) {
    scene_fixture test = holding_a_corner();
    cube_look *look = &test.scene.look;
    fixture_glide(&test, shifted(test.pointer, 0, -7), 0.1);
    for (int i = 0; i < 10; i++) {
        const float before = look->turned;
        fixture_glide(&test, shifted(test.pointer, -50, -40), 0.1);
        CU_ASSERT(gesture_preview(&test.gesture, look));
        CU_ASSERT(move_same_layers(look->turning, move_named(3, "R")));
        CU_ASSERT(look->turned > before);
    }
    fixture_wait(&test, 0.2);
    const gesture_outcome outcome = fixture_release(&test, POINTER_LEFT);
    CU_ASSERT(outcome.turned == look->turned);
    CU_ASSERT(outcome.target == roundf(look->turned));
    CU_ASSERT_FALSE(gesture_preview(&test.gesture, look));
}

static gesture_outcome drag_up(float pixels, double seconds, double pause) {
    scene_fixture test = holding_a_corner();
    fixture_glide(&test, shifted(test.pointer, 0, -pixels), seconds);
    fixture_wait(&test, pause);
    return fixture_release(&test, POINTER_LEFT);
}

static void a_flick_finishes_one_turn_and_a_short_drag_springs_back(void) {
    CU_ASSERT(makes(drag_up(70, 0.05, 0), move_named(3, "R")));
    CU_ASSERT(makes(drag_up(-70, 0.05, 0.01), move_named(3, "R'")));
    CU_ASSERT(makes(drag_up(420, 0.08, 0), move_named(3, "R")));
    CU_ASSERT(springs_back(drag_up(70, 0.5, 0)));
    CU_ASSERT(springs_back(drag_up(70, 0.05, 0.15)));
    CU_ASSERT(springs_back(drag_up(12, 0.01, 0)));
}

static void a_flick_back_takes_the_turn_back(void) {
    scene_fixture test = holding_a_corner();
    fixture_glide(&test, shifted(test.pointer, 0, -320), 0.5);
    fixture_glide(&test, shifted(test.pointer, 0, 90), 0.08);
    CU_ASSERT(springs_back(fixture_release(&test, POINTER_LEFT)));
}

static void a_cancelled_drag_commits_nothing(void) {
    scene_fixture test = holding_a_corner();
    fixture_glide(&test, shifted(test.pointer, 0, -300), 0.4);
    const gesture_outcome outcome = gesture_cancel(&test.gesture, test.now);
    CU_ASSERT(springs_back(outcome));
    CU_ASSERT(outcome.turned > 0.5F);
    CU_ASSERT_EQUAL(fixture_release(&test, POINTER_LEFT).kind, OUTCOME_NONE);
}

static void a_drag_ends_when_the_cube_changes_size(void) {
    scene_fixture test = holding_a_corner();
    fixture_glide(&test, shifted(test.pointer, 0, -300), 0.4);
    test.scene.look.cube = cube_fresh(2);
    CU_ASSERT_FALSE(gesture_preview(&test.gesture, &test.scene.look));
    CU_ASSERT_EQUAL(fixture_release(&test, POINTER_LEFT).kind, OUTCOME_NONE);
}

static void the_other_button_does_not_disturb_a_drag(void) {
    scene_fixture test = holding_a_corner();
    fixture_glide(&test, shifted(test.pointer, 0, -300), 0.4);
    CU_ASSERT_FALSE(fixture_press(&test, POINTER_RIGHT, test.pointer));
    CU_ASSERT_EQUAL(fixture_release(&test, POINTER_RIGHT).kind, OUTCOME_NONE);
    CU_ASSERT(makes(fixture_release(&test, POINTER_LEFT), move_named(3, "R")));
}

/* Along a row of the front, on a phone's stage. */
static cube_move dragged_along_row(scene_fixture *test, int row) {
    test->scene.area = (draw_rect){0, 0, 296, 296};
    const int last = test->scene.look.cube.size - 1;
    return fixture_drag(test, fixture_sticker(test, FACE_F, row, last),
                        fixture_sticker(test, FACE_F, row, 0))
        .move;
}

static void a_depth_or_an_arrow_takes_a_block_along(void) {
    /* The first and last rows that turn, for each that is dragged: plainly, with a depth of 2, and
     * under an arrow for 3Uw. */
    static const char *const rows[] = {"00 11 22 33 44 55 66", "01 01 02 03 46 56 56",
                                       "02 02 02 33 44 55 66"};
    for (int way = 0; way < 3; way++) {
        for (size_t row = 0; row < 7; row++) {
            scene_fixture test = fixture_start(7);
            test.gesture.depth = way == 1 ? 2 : 1;
            test.scene.look.arrow = move_layers(7, FACE_U, 0, 2, way == 2);
            const char *turned = rows[way] + 3 * row;
            CU_ASSERT(move_equal(dragged_along_row(&test, (int)row),
                                 move_layers(7, FACE_U, turned[0] - '0', turned[1] - '0', 1)));
        }
    }
}

SUITE(TEST(a_depth_or_an_arrow_takes_a_block_along), TEST(drags_on_the_front_make_their_moves),
      TEST(a_drag_across_most_of_a_face_is_a_quarter_turn_from_any_view),
      TEST(every_face_turn_points_the_way_that_it_is_told),
      TEST(an_arrow_stays_still_while_its_own_layer_turns),
      TEST(dragging_along_an_arrow_makes_its_move),
      TEST(each_layer_of_a_move_has_an_arrow_that_starts_on_it),
      TEST(arrows_go_the_way_of_their_moves_with_a_head_for_each_quarter),
      TEST(a_shown_half_turn_may_cut_the_corner_but_one_face_is_a_quarter),
      TEST(a_click_turns_nothing), TEST(the_axis_locks_and_the_layer_follows),
      TEST(a_flick_finishes_one_turn_and_a_short_drag_springs_back),
      TEST(a_flick_back_takes_the_turn_back), TEST(a_cancelled_drag_commits_nothing),
      TEST(a_drag_ends_when_the_cube_changes_size), TEST(the_other_button_does_not_disturb_a_drag))
