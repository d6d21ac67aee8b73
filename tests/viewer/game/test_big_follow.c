/* Painting and following a real cube from 4x4 to 7x7. Random turns stand in for the solver's. */
#include "core/cube/orientation.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/real_cube.h"
#include "viewer/game/slip_trial.h"

static void act(player *you, int subject, int value) {
    player_do_with(you, COMMAND_IN_PLACE, subject, value);
}

static void give_moves(player *you, const cube_plan *plan) {
    player_answer(you,
                  (job_result){.kind = JOB_FOLLOW, .ended = true, .has_plan = true, .plan = *plan});
}

static void start_painting(player *you, int size) {
    player_start(you, 3);
    player_set(you, SETTING_READ_ALOUD, 1);
    player_do(you, COMMAND_OPEN_PAINT);
    player_do_with(you, COMMAND_SWITCH_SIZE, 0, size);
}

static cube_state start_following(player *you, const cube_plan *plan) {
    const cube_state real = real_cube_solved_by(plan);
    start_painting(you, real.size);
    player_type(you, real_cube_read(&real).text);
    player_press(you, KEY_ENTER, 0);
    REQUIRE(you->view->in == PLACE_FOLLOW);
    CU_ASSERT(real_cube_is_shown(you, you->view->cube, &real));
    give_moves(you, plan);
    return real;
}

static void follow_by_ear(player *you, cube_state *real, int moves) {
    for (; moves > 0 && follow_is_under_way(you->view); moves--) {
        cube_apply(real, real_cube_move_for(real, you->said));
        player_press(you, KEY_SPACE, 0);
    }
}

static void a_typed_cube_is_solved_by_ear_with_the_same_moves_throughout(void) {
    random_source random = {16};
    for (int size = 4; size <= CUBE_MAX_SIZE; size++) {
        player you;
        const cube_plan plan = real_cube_random_turns(size, 35 * size, &random);
        cube_state real = start_following(&you, &plan);
        ASSERT_CONTAINS(you.said, size % 2 == 0 ? "top right corner" : "centre towards you");
        follow_by_ear(&you, &real, 100);
        player_do(&you, COMMAND_ESCAPE);
        player_do(&you, COMMAND_OPEN_MY_CUBE);
        CU_ASSERT_EQUAL(you.view->in, PLACE_FOLLOW);
        CU_ASSERT_FALSE(you.pending[JOB_FOLLOW]);
        CU_ASSERT_EQUAL(you.view->timeline.made, 100);
        player_press(&you, KEY_LEFT, 0);
        CU_ASSERT(move_equal(follow_move(you.view), plan.moves[99]));
        player_press(&you, KEY_RIGHT, 0);
        follow_by_ear(&you, &real, plan.length - 100);
        CU_ASSERT(cube_is_solved(&real));
        ASSERT_TEXT(you.said, "Your cube is solved!");
        player_end(&you);
    }
}

static void the_words_count_the_layers(void) {
    const colour_names names = scheme_names(scheme_western());
    const cube_state even = cube_fresh(4);
    const cube_state odd = cube_fresh(7);
    ASSERT_TEXT(words_for_turn(&even, move_face(4, FACE_U, 1), &names).turn.text,
                "Turn one layer at the top to the left");
    const turn_words block = words_for_turn(&odd, move_layers(7, FACE_R, 0, 2, -1), &names);
    ASSERT_TEXT(block.turn.text, "Turn three layers on the right (red) downwards");
    ASSERT_TEXT(block.detail.text, "Turn them together. The other four stay still.");
    ASSERT_TEXT(words_for_turn(&even, move_layers(4, FACE_L, 1, 1, 2), &names).turn.text,
                "Turn only layer 2 from the left downwards, twice");
}

static void one_corner_tells_how_an_even_cube_is_held(void) {
    random_source random = {4};
    const colour_names names = scheme_names(scheme_western());
    const cube_plan plan = real_cube_random_turns(6, 80, &random);
    const cube_state cube = real_cube_solved_by(&plan);
    const short_text right = words_for_holding(&cube, &names);
    for (int way = 1; way < ORIENTATION_COUNT; way++) {
        const cube_state held = cube_held(cube, way);
        CU_ASSERT_STRING_NOT_EQUAL(words_for_holding(&held, &names).text, right.text);
    }
}

static void a_wrong_sticker_is_marked_and_repaired(void) {
    random_source random = {9};
    for (int size = 4; size <= 5; size++) {
        player you;
        const cube_plan plan = real_cube_random_turns(size, 60, &random);
        const cube_state real = real_cube_solved_by(&plan);
        cube_state typed = real;
        const int wing = sticker_index(size, FACE_F, 0, 1);
        typed.stickers[wing] = typed.stickers[sticker_index(size, FACE_U, size - 1, 1)];
        start_painting(&you, size);
        player_type(&you, real_cube_read(&typed).text);
        const painting_verdict *verdict = &paint_of(you.view)->verdict;
        CU_ASSERT_EQUAL(verdict->kind, VERDICT_IMPOSSIBLE);
        CU_ASSERT(sticker_set_has(verdict->suspects, wing));
        player_press(&you, KEY_ENTER, 0);
        player_press(&you, KEY_ENTER, 0);
        CU_ASSERT(cube_equal(&verdict->cube, &real));
        player_end(&you);
    }
}

/* Makes move 31 with a layer too many or too few, and twenty more. */
static cube_state slip_and_ask(player *you, int size, random_source *random) {
    const cube_plan plan = real_cube_random_turns(size, 30 * size, random);
    cube_state real = start_following(you, &plan);
    follow_by_ear(you, &real, 30);
    const cube_move meant = follow_move(you->view);
    cube_apply(&real, move_layers(size, move_leading_face(meant), 0,
                                  move_depths_of(meant).last == 0, move_amount(meant)));
    player_press(you, KEY_SPACE, 0);
    follow_by_ear(you, &real, 20);
    act(you, FOLLOW_DIFFERENT, 0);
    return real;
}

static void expect_mended(player *you, cube_state real) {
    REQUIRE(you->view->in == PLACE_FOLLOW);
    ASSERT_CONTAINS(follow_of(you->view)->news.text, "move 31 turned the wrong number of layers");
    CU_ASSERT(real_cube_is_shown(you, you->view->cube, &real));
    const cube_plan known = you->asked[JOB_FOLLOW].search.known;
    give_moves(you, &known);
    follow_by_ear(you, &real, PLAN_MAX_MOVES);
    CU_ASSERT(cube_is_solved(&real));
}

static void the_wrong_number_of_layers_is_found_from_pictures(void) {
    random_source random = {7};
    for (int size = 4; size <= CUBE_MAX_SIZE; size++) {
        player you;
        const cube_state real = slip_and_ask(&you, size, &random);
        const game_recovery *recovery = recovery_of(you.view);
        while (you.view->in == PLACE_RECOVERY && !recovery->is_lost) {
            const int picked = real_cube_pick(&real, &recovery->search, you.view->palette.scheme);
            act(&you, picked < 0 ? RECOVERY_NONE : RECOVERY_PICK, picked);
        }
        expect_mended(&you, real);
        player_end(&you);
    }
}

static void and_from_photos(void) {
    random_source random = {8};
    player you;
    const cube_state real = slip_and_ask(&you, 5, &random);
    real_cube_drop_photo(&you, &real, FACE_F);
    real_cube_drop_photo(&you, &real, FACE_R);
    expect_mended(&you, real);
    player_end(&you);
}

static void a_slip_in_any_move_is_found(void) {
    random_source random = {2};
    for (int i = 0; i < 8; i++) {
        const slip_trial trial = {4 + i / 2, i % 2 == 1, PLAN_MAX_MOVES, .count = 12};
        const slip_outcomes got = slip_trial_run(trial, &random);
        CU_ASSERT_EQUAL(got.wrong, 0);
        CU_ASSERT(got.scanned_again <= (trial.by_camera ? 1 : 0));
    }
}

static void two_slips_that_pass_for_one_soon_show(void) {
    const slip_trial trial = {4, true, 5, .count = 150, .twice = true};
    const slip_outcomes got = slip_trial_run(trial, &(random_source){2024});
    CU_ASSERT(got.wrong > 0); /* or the rest would show nothing */
    CU_ASSERT(got.wrong <= 3);
    CU_ASSERT(got.most_unnoticed <= 4);
}

static void a_cube_that_has_no_lesson_is_followed_instead(void) {
    player you;
    const cube_state real = cube_after(cube_fresh(6), "r U");
    start_painting(&you, 6);
    player_type(&you, real_cube_read(&real).text);
    act(&you, PAINT_ACCEPT, 1);
    CU_ASSERT_EQUAL(you.view->in, PLACE_FOLLOW);
    ASSERT_CONTAINS(player_notice(&you), "no lesson for the 6x6");
    player_end(&you);
}

SUITE(TEST(a_typed_cube_is_solved_by_ear_with_the_same_moves_throughout),
      TEST(the_words_count_the_layers), TEST(one_corner_tells_how_an_even_cube_is_held),
      TEST(a_wrong_sticker_is_marked_and_repaired),
      TEST(the_wrong_number_of_layers_is_found_from_pictures), TEST(and_from_photos),
      TEST(a_slip_in_any_move_is_found), TEST(two_slips_that_pass_for_one_soon_show),
      TEST(a_cube_that_has_no_lesson_is_followed_instead))
