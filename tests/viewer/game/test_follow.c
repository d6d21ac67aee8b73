/* Following moves on a real cube, and getting back on the way after a slip. */
#include "core/base/array.h"
#include "support/sightings.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/my_cube/real_lesson.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/real_cube.h"
#include "viewer/game/slip_trial.h"

#include <stdio.h>
#include <string.h>

static const char scramble[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";

static cube_state start_following(player *you, int size) {
    const cube_state real = cube_after(cube_fresh(size), scramble);
    player_start(you, size);
    player_do(you, COMMAND_OPEN_MY_CUBE);
    player_set(you, SETTING_READ_ALOUD, 1);
    player_paste(you, cube_to_letters(&real).text);
    player_wait(you, 0);
    REQUIRE(follow_move(you->view).turns != 0);
    return real;
}

static void act(player *you, int subject, int value) {
    player_do_with(you, COMMAND_IN_PLACE, subject, value);
}

/* By ear. */
static void follow(player *you, cube_state *real, int moves) {
    for (; moves > 0 && follow_is_under_way(you->view); moves--) {
        cube_apply(real, real_cube_move_for(real, you->said));
        player_press(you, KEY_SPACE, 0);
    }
}

static void pick_pictures(player *you, const cube_state *real) {
    const game_recovery *recovery = recovery_of(you->view);
    act(you, you->view->tab == TAB_LEARN ? REAL_LESSON_DIFFERENT : FOLLOW_DIFFERENT, 0);
    const place_id asking = you->view->in;
    while (you->view->in == asking && !recovery->is_lost) {
        const int picked = real_cube_pick(real, &recovery->search, you->view->palette.scheme);
        act(you, picked < 0 ? RECOVERY_NONE : RECOVERY_PICK, picked);
    }
    player_wait(you, 0);
}

static void the_words_mean_each_move(void) {
    const colour_names names = scheme_names(scheme_western());
    for (int i = 0; i < 2 * 3 * FACE_COUNT; i++) {
        const cube_state cube = cube_after(cube_fresh(2 + i % 2), "x R U");
        const cube_move move = move_face(cube.size, (cube_face)(i / 6), 1 + i / 2 % 3);
        CU_ASSERT(move_equal(
            real_cube_move_for(&cube, words_for_turn(&cube, move, &names).turn.text), move));
    }
    const cube_state large = cube_fresh(3);
    const cube_state small = cube_fresh(2);
    ASSERT_TEXT(words_for_turn(&large, move_named(3, "R'"), &names).turn.text,
                "Turn the right side (red) downwards");
    ASSERT_TEXT(words_for_turn(&small, move_named(2, "B"), &names).detail.text,
                "The white sticker on top, at the back right corner, goes to the left side.");
}

static void what_is_said_solves_the_real_cube(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        cube_state real = start_following(&you, size);
        follow(&you, &real, PLAN_MAX_MOVES);
        CU_ASSERT(cube_is_solved(&real));
        ASSERT_TEXT(you.said, "Your cube is solved!");
        CU_ASSERT(you.view->board->celebrated_at == you.view->now);
        CU_ASSERT_EQUAL(you.view->settings->value[SETTING_FOLLOWING], 0);
        act(&you, FOLLOW_TEACH, 0);
        CU_ASSERT(you.view->advice->teaching);
        CU_ASSERT(player_has(&you, size, scramble));
        player_end(&you);
    }
}

static job_result plan_of(const char *moves) {
    job_result result = {.kind = JOB_FOLLOW, .has_plan = true};
    for (; *moves != '\0'; moves += strspn(moves, " ")) {
        result.plan.moves[result.plan.length++] = move_named(3, moves);
        moves += strcspn(moves, " ");
    }
    return result;
}

static void no_move_is_shown_until_they_are_all_settled(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    player_paste(&you, "R U");
    player_answer(&you, plan_of("U U2 R R2"));
    player_press(&you, KEY_ENTER, 0);
    game_time due = player_tick(&you, 100);
    CU_ASSERT_EQUAL(you.view->timeline.count, 0);
    player_answer(&you, plan_of("U U2 R'"));
    while (due < 700) { /* the bar's steps */
        due = player_tick(&you, due);
        CU_ASSERT_EQUAL(you.view->timeline.count, 0);
    }
    CU_ASSERT_EQUAL(due, 700);
    player_tick(&you, due);
    CU_ASSERT(player_has(&you, 3, "R U"));
    CU_ASSERT(!you.pending[JOB_FOLLOW]);
    player_answer(&you, plan_of("U' R'"));
    CU_ASSERT_EQUAL(you.view->timeline.count, 3);
    player_end(&you);
}

static void a_search_that_fails_is_tried_again_only_on_return(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    player_paste(&you, "R U");
    player_answer(&you, (job_result){.kind = JOB_FOLLOW, .ended = true, .status = RUBIK_NO_MEMORY});
    player_tick(&you, 5000);
    CU_ASSERT(follow_of(you.view)->failed);
    CU_ASSERT(!you.pending[JOB_FOLLOW]);
    player_do(&you, COMMAND_ESCAPE);
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    CU_ASSERT(you.pending[JOB_FOLLOW]);
    player_end(&you);
}

static void no_command_and_no_held_key_changes_the_cube(void) {
    player you;
    cube_state real = start_following(&you, 3);
    follow(&you, &real, 3);
    snprintf(you.clipboard, sizeof you.clipboard, "R U");
    for (command_id id = COMMAND_NONE; id < COMMAND_IN_PLACE; id++) {
        if (command_info_of(id)->name != NULL || command_place(id) == PLACE_COUNT) {
            player_run(&you, (game_command){.id = id, .move = move_named(3, "y")});
            player_wait(&you, 50);
            player_do(&you, COMMAND_OPEN_MY_CUBE);
            player_offer(&you, (key_event){.key = KEY_RIGHT, .repeated = true});
            CU_ASSERT(cube_equal(you.view->cube, &real));
            CU_ASSERT_EQUAL(you.view->in, PLACE_FOLLOW);
        }
    }
    player_end(&you);
}

static void the_turn_is_repeated_under_its_arrow(void) {
    player you;
    const cube_state real = start_following(&you, 3);
    int starts = 0;
    for (game_time next = 0; you.view->now < 10000;) {
        const bool was_at_rest = you.view->look.turned == 0;
        next = player_tick(&you, fmax(next, you.view->now + 16));
        starts += was_at_rest && you.view->look.turned != 0;
        CU_ASSERT(cube_equal(&you.view->look.cube, &real));
        CU_ASSERT(move_equal(you.view->look.arrow, follow_move(you.view)));
    }
    CU_ASSERT(starts >= 3);
    player_set(&you, SETTING_REDUCED_MOTION, 1);
    CU_ASSERT(player_tick(&you, you.view->now + 1) > you.view->now + 1000);
    player_end(&you);
}

/* ---- Slips ---- */

static void two_slips_on_the_way_are_mended(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        cube_state real = start_following(&you, size);
        follow(&you, &real, 2);
        player_press(&you, KEY_RIGHT, 0);
        follow(&you, &real, 2);
        pick_pictures(&you, &real);
        ASSERT_CONTAINS(you.said, "move 3 was left out. No harm done: here are new moves");
        ASSERT_CONTAINS(you.said, "Hold your cube");
        CU_ASSERT(cube_equal(you.view->cube, &real));

        real = cube_after(real, "L'");
        pick_pictures(&you, &real);
        CU_ASSERT_EQUAL(you.view->notices->count, 0);
        follow(&you, &real, PLAN_MAX_MOVES);
        CU_ASSERT(cube_is_solved(&real));
        act(&you, FOLLOW_TEACH, 0);
        CU_ASSERT(player_has(&you, size, scramble));
        player_end(&you);
    }
}

static void a_cube_that_is_on_the_way_keeps_its_moves(void) {
    player you;
    cube_state real = start_following(&you, 3);
    const size_t count = you.view->timeline.count;
    follow(&you, &real, 4);
    for (int i = 0; i < 3; i++) {
        player_press(&you, KEY_LEFT, 0);
    }
    real = cube_after(real, "y x");
    pick_pictures(&you, &real);
    CU_ASSERT_EQUAL(you.view->timeline.made, 4);
    CU_ASSERT_EQUAL(you.view->timeline.count, count);
    CU_ASSERT(strstr(you.said, "new moves") == NULL);
    player_end(&you);
}

static void a_cube_that_no_slip_explains_is_scanned_again(void) {
    player you;
    cube_state real = start_following(&you, 3);
    follow(&you, &real, 4);
    const cube_state expected = real;
    real = cube_after(real, "R U F D L B");
    pick_pictures(&you, &real);
    CU_ASSERT(recovery_of(you.view)->is_lost);
    const int picks = recovery_of(you.view)->picks;
    act(&you, RECOVERY_BACK, 0);
    act(&you, RECOVERY_BACK, 0);
    CU_ASSERT_EQUAL(recovery_of(you.view)->picks, picks - 1);
    CU_ASSERT(real_cube_pick(&real, &recovery_of(you.view)->search, scheme_western()) >= 0);
    act(&you, RECOVERY_SCAN, 0);
    CU_ASSERT_EQUAL(you.view->in, PLACE_MY_CUBE);
    CU_ASSERT(cube_equal(you.view->cube, &expected));
    player_end(&you);
}

static void the_camera_or_a_photo_tells_a_slip(void) {
    player you;
    cube_state real = start_following(&you, 3);
    follow(&you, &real, 5);
    real = cube_after(real, "D");
    act(&you, FOLLOW_DIFFERENT, 0);
    act(&you, RECOVERY_CAMERA, 0);
    real_cube_show(&you, &real, FACE_R, 2000, 0);
    CU_ASSERT_EQUAL(recovery_of(you.view)->search.faces_seen, 1);
    real_cube_drop_photo(&you, &real, FACE_F);
    CU_ASSERT_EQUAL(you.view->in, PLACE_FOLLOW);
    CU_ASSERT(cube_equal(you.view->cube, &real));
    CU_ASSERT(!you.pending[JOB_CAMERA]);
    player_end(&you);
}

static cube_state start_lesson(player *you, int size) {
    const cube_state real = cube_after(cube_fresh(size), scramble);
    player_start(you, size);
    player_do(you, COMMAND_OPEN_PAINT);
    player_type(you, real_cube_read(&real).text);
    act(you, PAINT_ACCEPT, 1);
    return real;
}

static void a_move_or_a_rotation_left_out_of_a_lesson_is_found(void) {
    for (int round = 0; round < 24; round++) {
        player you;
        cube_state real = start_lesson(&you, 2 + round % 2);
        for (int i = 0; i < round + 6; i++) {
            if (real_lesson_finished_stage(you.view) != STAGE_NONE) {
                player_press(&you, KEY_RIGHT, 0);
            }
            if (i != round) {
                cube_apply(&real, advice_move(you.view->advice, 0));
            }
            player_press(&you, KEY_RIGHT, 0);
        }
        pick_pictures(&you, &real);
        CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_LESSON);
        CU_ASSERT(same_cube_renamed(you.view->cube, &real));
        player_end(&you);
    }
}

static void undo_goes_back_from_the_screens_cube_to_the_real_one(void) {
    player you;
    start_lesson(&you, 3);
    player_press(&you, KEY_RIGHT, 0);
    act(&you, REAL_LESSON_PUT_DOWN, 0);
    CU_ASSERT_EQUAL(you.view->in, PLACE_LEARN);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_LESSON);
    CU_ASSERT_EQUAL(you.view->timeline.made, 1);
    player_end(&you);
}

/* U2 and D2 differ only in which way up the sides are. */
static void what_a_camera_cannot_tell_is_asked_by_picture(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    player_paste(&you, "U D");
    player_wait(&you, 0);
    player_press(&you, KEY_RIGHT, 0);
    const cube_state real = cube_after(cube_fresh(3), "U D U D'");
    act(&you, FOLLOW_DIFFERENT, 0);
    act(&you, RECOVERY_CAMERA, 0);
    const game_recovery *recovery = recovery_of(you.view);
    for (int sides = 0; sides < 3 && recovery->finder.on; sides++) {
        real_cube_show(&you, &real, recovery->search.face, 2000, 0);
    }
    CU_ASSERT(recovery->search.needs_picture);
    CU_ASSERT(!recovery->is_lost);
    CU_ASSERT(!you.pending[JOB_CAMERA]);
    act(&you, RECOVERY_PICK, real_cube_pick(&real, &recovery->search, scheme_western()));
    CU_ASSERT_EQUAL(you.view->in, PLACE_FOLLOW);
    CU_ASSERT(cube_equal(you.view->cube, &real));
    player_end(&you);
}

static void most_slips_are_told_from_two_faces(void) {
    random_source random = {7};
    for (int i = 0; i < 4; i++) {
        const slip_trial trial = {.size = 2 + i % 2, .by_camera = i >= 2, .reach = 5, .count = 200};
        const slip_outcomes got = slip_trial_run(trial, &random);
        CU_ASSERT(got.within_two_faces >= (trial.by_camera && trial.size == 2 ? 184 : 194));
        CU_ASSERT(got.scanned_again <= 1);
        CU_ASSERT_EQUAL(got.wrong, 0);
    }
}

static void two_slips_seldom_pass_for_one(void) {
    random_source random = {8};
    for (int size = 2; size <= 3; size++) {
        const slip_trial trial = {size, .by_camera = true, .reach = 5, .count = 200, .twice = true};
        CU_ASSERT(slip_trial_run(trial, &random).wrong <= (size == 2 ? 14 : 5));
    }
}

/* ---- Going on after a restart ---- */

static void resume(player *you, const char *moves, size_t made) {
    const game_setup setup = {.kind = SETUP_PAINTED, .cube = cube_after(cube_fresh(3), "R U F")};
    const cube_plan plan = plan_of(moves).plan;
    game_history history = {0};
    REQUIRE(history_add_setup(&history, &setup, plan.moves, (size_t)plan.length));
    history_seek(&history, history_cursor_after(&history, made));
    job_result loaded = {.load.settings = settings_initial()};
    REQUIRE(record_copy(&loaded.load.records[TAB_MY_CUBE], &history.record));
    history_free(&history);
    player_start_with(you, 3, loaded);
    player_do(you, COMMAND_OPEN_MY_CUBE);
    player_wait(you, 0);
}

static void saved_moves_are_followed_only_if_they_solve_the_cube(void) {
    static const char *const saved[] = {"F' U' R'", "F' U' R", "F' y U' F'", "F'"};
    for (size_t i = 0; i < COUNT_OF(saved); i++) {
        player you;
        resume(&you, saved[i], 1);
        CU_ASSERT(player_has(&you, 3, "R U"));
        CU_ASSERT_EQUAL(you.view->timeline.made, i == 0);
        CU_ASSERT_EQUAL(you.view->timeline.count - you.view->timeline.made, 2);
        player_end(&you);
    }
}

SUITE(TEST(the_words_mean_each_move), TEST(what_is_said_solves_the_real_cube),
      TEST(no_move_is_shown_until_they_are_all_settled),
      TEST(a_search_that_fails_is_tried_again_only_on_return),
      TEST(no_command_and_no_held_key_changes_the_cube), TEST(the_turn_is_repeated_under_its_arrow),
      TEST(two_slips_on_the_way_are_mended), TEST(a_cube_that_is_on_the_way_keeps_its_moves),
      TEST(a_cube_that_no_slip_explains_is_scanned_again), TEST(the_camera_or_a_photo_tells_a_slip),
      TEST(a_move_or_a_rotation_left_out_of_a_lesson_is_found),
      TEST(undo_goes_back_from_the_screens_cube_to_the_real_one),
      TEST(what_a_camera_cannot_tell_is_asked_by_picture), TEST(two_slips_seldom_pass_for_one),
      TEST(most_slips_are_told_from_two_faces),
      TEST(saved_moves_are_followed_only_if_they_solve_the_cube))
