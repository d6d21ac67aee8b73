/* Drills on screen and on a real cube, as a person goes through them. */
#include "core/teach/cfop/patterns.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/game/places/train/progress.h"
#include "viewer/game/places/train/train.h"
#include "viewer/game/player.h"

enum { SUNE = 26, T_SHAPE = 44 }; /* OLL 27 and 45 */

static const train_drill *drill_of(const player *you) {
    return &train_of(you->view)->drill;
}

static void act(player *you, int subject, int value) {
    player_do_with(you, COMMAND_IN_PLACE, subject, value);
}

static void open_topic(player *you, train_topic topic) {
    player_do(you, COMMAND_OPEN_TRAIN);
    act(you, TRAIN_OPEN_TOPIC, (int)topic);
}

static void drill_case(player *you, train_topic topic, int number) {
    open_topic(you, topic);
    act(you, topic_has_sizes(topic) ? TRAIN_TICK : TRAIN_LOOK, number);
    act(you, topic_has_sizes(topic) ? TRAIN_DRILL : TRAIN_DRILL_CASE, 0);
    player_wait(you, 0);
}

static void pass(player *you, game_time milliseconds) {
    player_tick(you, you->view->now + milliseconds);
}

static void make_answer(player *you) {
    const case_algorithm answer = drill_of(you)->question.answer;
    for (int i = 0; i < answer.count; i++) {
        player_make(you, answer.moves[i]);
    }
}

static case_results results_of(const player *you) {
    return progress_results(you->view, drill_of(you)->cube, drill_of(you)->question.which);
}

/* ---- On screen ---- */

static void every_case_of_every_topic_is_solved_by_its_answer(void) {
    player you;
    player_start(&you, 2);
    for (train_topic topic = TRAIN_F2L; topic < TRAIN_TOPIC_COUNT; topic++) {
        if (topic_has_sizes(topic)) {
            continue;
        }
        for (int number = 0; number < topic_case_count(topic); number++) {
            player_do(&you, COMMAND_OPEN_TRAIN);
            act(&you, TRAIN_SET_BOTTOM, number % FACE_COUNT);
            drill_case(&you, topic, number);
            const cfop_case *known = train_case_known((train_case){topic, number});
            CU_ASSERT_PTR_EQUAL(case_on(known->set, you.view->cube), known);
            make_answer(&you);
            CU_ASSERT(drill_of(&you)->now.succeeded);
        }
        CU_ASSERT_EQUAL(progress_known_count(you.view, topic), topic_case_count(topic));
    }
    CU_ASSERT_EQUAL(you.view->notices->count, 0);
    CU_ASSERT_EQUAL(you.view->boards[TAB_LEARN]->history.record.line.count, 1);
    player_end(&you);
}

static void the_clock_runs_from_the_showing_and_top_turns_are_recognition(void) {
    player you;
    player_start(&you, 3);
    drill_case(&you, TRAIN_OLL, SUNE);
    const drill_try *now = &drill_of(&you)->now;
    pass(&you, 500);
    player_turn(&you, "U U' y y'");
    pass(&you, 700);
    player_turn(&you, "R R'");
    pass(&you, 2500);
    make_answer(&you);
    CU_ASSERT_EQUAL(now->first_turn_at - now->started_at, 1200);
    CU_ASSERT_EQUAL(results_of(&you).recent[0], 3700);
    player_press(&you, KEY_BACKSPACE, 0);
    make_answer(&you);
    CU_ASSERT(now->succeeded);
    CU_ASSERT_EQUAL(results_of(&you).tries, 1);
    player_press(&you, KEY_SPACE, 0);
    CU_ASSERT_EQUAL(now->phase, DRILL_READY);
    player_end(&you);
}

static void a_wrong_result_is_a_miss_once_the_hands_stop(void) {
    player you;
    player_start(&you, 3);
    drill_case(&you, TRAIN_OLL, SUNE);
    player_turn(&you, "F R U R' U' F'");
    pass(&you, 1900);
    player_press(&you, KEY_SPACE, 0);
    CU_ASSERT_EQUAL(drill_of(&you)->now.phase, DRILL_TURNING);
    pass(&you, 200);
    CU_ASSERT_EQUAL(results_of(&you).misses, 1);
    ASSERT_CONTAINS(drill_of(&you)->now.verdict.text, "Your moves are for OLL 45");
    player_press(&you, KEY_ENTER, 0);
    player_wait(&you, 6000);
    CU_ASSERT(case_is_done(CASES_OLL, you.view->cube));
    CU_ASSERT_EQUAL(results_of(&you).tries, 1);
    player_end(&you);
}

static void help_counts_as_a_miss_and_its_arrows_lead_home(void) {
    player you;
    player_start(&you, 3);
    drill_case(&you, TRAIN_PLL, 0);
    player_turn(&you, "F");
    player_do(&you, COMMAND_HINT);
    CU_ASSERT_EQUAL(you.view->look.arrow.turns, 0);
    player_do(&you, COMMAND_HINT);
    for (int i = 0; i < CASE_MAX_MOVES && drill_is_under_way(drill_of(&you)); i++) {
        pass(&you, 1000);
        REQUIRE(you.view->look.arrow.turns != 0);
        player_make(&you, you.view->look.arrow);
    }
    CU_ASSERT(cube_is_solved(you.view->cube));
    CU_ASSERT_EQUAL(results_of(&you).tries, 1);
    CU_ASSERT_EQUAL(results_of(&you).misses, 1);
    player_end(&you);
}

static void only_chosen_cases_come(void) {
    player you;
    player_start(&you, 3);
    open_topic(&you, TRAIN_OLL);
    act(&you, TRAIN_TICK, SUNE);
    act(&you, TRAIN_TICK_GROUP, T_SHAPE);
    const case_bits chosen = progress_chosen(you.view, TRAIN_OLL);
    CU_ASSERT_EQUAL(chosen, case_bit(SUNE) | case_bit(32) | case_bit(T_SHAPE));
    player_press(&you, KEY_ENTER, 0);
    case_bits seen = 0;
    for (int i = 0; i < 30; i++) {
        seen |= case_bit(drill_of(&you)->question.which.number);
        player_do(&you, COMMAND_SHUFFLE);
    }
    CU_ASSERT_EQUAL(seen, chosen);
    const case_bits missed = case_bit(drill_of(&you)->question.which.number);
    player_press(&you, KEY_ENTER, 0);
    player_do(&you, COMMAND_ESCAPE);
    player_press(&you, 's', 0);
    CU_ASSERT_EQUAL(progress_chosen(you.view, TRAIN_OLL), missed);
    player_end(&you);
}

static void a_cross_is_compared_with_every_shortest(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_TRAIN);
    act(&you, TRAIN_SET_BOTTOM, FACE_B);
    drill_case(&you, TRAIN_CROSS, 5);
    const train_drill *drill = drill_of(&you);
    player_turn(&you, "y R R' y'");
    make_answer(&you);
    ASSERT_TEXT(drill->now.verdict.text, "6 moves, and none is shorter.");
    CU_ASSERT(results_of(&you).recent[0] != TRY_MISSED);
    for (int index = 0; index < drill_answer_count(drill); index++) {
        act(&you, DRILL_PLAY, index);
        player_do(&you, COMMAND_TO_END);
        CU_ASSERT_EQUAL(you.view->timeline.made, 6);
        CU_ASSERT(level_of(you.view->cube, FACE_B) >= LEVEL_CROSS);
    }
    player_press(&you, KEY_SPACE, 0);
    player_wait(&you, 0);
    player_turn(&you, "R2 U2 R2 U2 R2 U2 R2 U2 R2 U2 R2 U2");
    make_answer(&you);
    ASSERT_CONTAINS(drill->now.verdict.text, "and 6 would do");
    CU_ASSERT_EQUAL(results_of(&you).misses, 1);
    player_end(&you);
}

static unsigned open_slots(const cube_state *cube) {
    const cube_pieces pieces = pieces_of(cube);
    return pieces_open_slots(&pieces);
}

static void a_pair_comes_in_any_colours_and_by_choice_in_any_slot(void) {
    player you;
    player_start(&you, 3);
    for (int has_any_slot = 0; has_any_slot <= 1; has_any_slot++) {
        unsigned slots = 0;
        unsigned fronts = 0;
        for (int number = 0; number < F2L_CASE_COUNT; number++) {
            open_topic(&you, TRAIN_F2L);
            act(&you, TRAIN_SET_SLOT, has_any_slot);
            drill_case(&you, TRAIN_F2L, number);
            slots |= open_slots(you.view->cube);
            fronts |= 1U << you.view->cube->stickers[centre_sticker(FACE_F)];
            make_answer(&you);
            CU_ASSERT(drill_of(&you)->now.succeeded);
        }
        CU_ASSERT_EQUAL(slots, has_any_slot ? 0xFU : 1U);
        CU_ASSERT_EQUAL(__builtin_popcount(fronts), 4);
    }
    for (int i = 0; i < 8; i++) {
        player_do(&you, COMMAND_SHUFFLE);
        player_turn(&you, "U");
        player_press(&you, KEY_ENTER, 0);
        ASSERT_TEXT(drill_of(&you)->now.verdict.text, "The case is still as it was.");
    }
    player_end(&you);
}

static void the_whole_f2l_is_solved_by_its_answer_from_any_pair_on(void) {
    player you;
    player_start(&you, 3);
    for (int round = 0; round < 12; round++) {
        open_topic(&you, TRAIN_WHOLE_F2L);
        act(&you, TRAIN_SET_BOTTOM, round % FACE_COUNT);
        drill_case(&you, TRAIN_WHOLE_F2L, round % 3);
        const train_drill *drill = drill_of(&you);
        CU_ASSERT_EQUAL(level_of(you.view->cube, drill->bottom), LEVEL_CROSS);
        CU_ASSERT_EQUAL(__builtin_popcount(open_slots(you.view->cube)), 2 + round % 3);
        for (size_t i = 0; i < drill->answers.count; i++) {
            pass(&you, i == 4 ? 2500 : 100);
            player_make(&you, drill->answers.moves[i]);
        }
        CU_ASSERT(results_of(&you).recent[0] != TRY_MISSED);
        ASSERT_CONTAINS(drill->now.verdict.text, "pause was 2.5 s");
        act(&you, DRILL_PLAY, drill->step_count - 1);
        CU_ASSERT_EQUAL(you.view->timeline.count - you.view->timeline.made,
                        (size_t)drill->steps[drill->step_count - 1].line.count);
        player_do(&you, COMMAND_TO_END);
        CU_ASSERT(case_is_done(CASES_F2L, you.view->cube));
    }
    player_end(&you);
}

static void help_in_the_whole_f2l_goes_on_from_the_cube_as_it_is(void) {
    player you;
    player_start(&you, 3);
    drill_case(&you, TRAIN_WHOLE_F2L, 2);
    player_turn(&you, "y R U R'");
    player_do(&you, COMMAND_HINT);
    player_do(&you, COMMAND_HINT);
    CU_ASSERT_EQUAL(you.view->timeline.made, 4);
    for (int i = 0; i < 80 && drill_is_under_way(drill_of(&you)); i++) {
        pass(&you, 1000);
        REQUIRE(you.view->look.arrow.turns != 0);
        player_make(&you, you.view->look.arrow);
    }
    CU_ASSERT(case_is_done(CASES_F2L, you.view->cube));
    player_end(&you);
}

/* ---- A real cube ---- */

static void start_real_drill(player *you) {
    player_start(you, 3);
    player_do(you, COMMAND_OPEN_TRAIN);
    act(you, TRAIN_SET_CUBE, TIMED_REAL);
    drill_case(you, TRAIN_OLL, SUNE);
    REQUIRE(you->view->in == PLACE_REAL_DRILL);
}

static void hold_space(player *you, game_time milliseconds) {
    player_key(you, KEY_SPACE, false);
    pass(you, milliseconds);
    player_key(you, KEY_SPACE, true);
}

static void a_real_cube_is_timed_and_then_judged_by_its_owner(void) {
    player you;
    start_real_drill(&you);
    const train_drill *drill = drill_of(&you);
    cube_state real = cube_fresh(3);
    cube_apply_all(&real, drill->scramble.moves, (size_t)drill->scramble.length);
    CU_ASSERT_PTR_EQUAL(case_on(CASES_OLL, &real), case_at(CASES_OLL, SUNE));
    hold_space(&you, HOLD_MS - 1);
    CU_ASSERT_EQUAL(drill->now.phase, DRILL_READY);
    hold_space(&you, HOLD_MS);
    pass(&you, 1800);
    player_key(&you, 'x', false);
    player_key(&you, KEY_SPACE, false); /* the same hand, landing */
    CU_ASSERT_EQUAL(results_of(&you).tries, 0);
    pass(&you, 1000);
    hold_space(&you, 50);
    CU_ASSERT_EQUAL(results_of(&you).recent[0], 1800);

    player_wait(&you, 0);
    hold_space(&you, HOLD_MS);
    pass(&you, 900);
    hold_space(&you, 1000);
    player_press(&you, KEY_BACKSPACE, 0);
    CU_ASSERT_EQUAL(results_of(&you).misses, 1);
    CU_ASSERT_EQUAL(progress_results(you.view, TIMED_ON_SCREEN, drill->question.which).tries, 0);
    player_end(&you);
}

static void a_bounce_or_a_lost_focus_is_no_start(void) {
    player you;
    start_real_drill(&you);
    hold_space(&you, HOLD_MS);
    player_focus(&you, false, you.view->now);
    CU_ASSERT_EQUAL(drill_of(&you)->now.phase, DRILL_READY);
    hold_space(&you, HOLD_MS);
    pass(&you, 20);
    hold_space(&you, 20);
    CU_ASSERT_EQUAL(drill_of(&you)->now.phase, DRILL_TURNING);
    player_end(&you);
}

static void the_scramble_is_followed_with_arrows_and_stays(void) {
    player you;
    start_real_drill(&you);
    const cube_state start = drill_of(&you)->question.start;
    player_press(&you, 'f', 0);
    REQUIRE(you.view->in == PLACE_SCRAMBLE_GUIDE);
    for (int i = 0; i < drill_of(&you)->scramble.length; i++) {
        player_press(&you, KEY_RIGHT, 0);
    }
    CU_ASSERT(cube_equal(&you.view->look.cube, &start));
    player_press(&you, KEY_RIGHT, 0);
    CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_DRILL);
    CU_ASSERT(cube_equal(&drill_of(&you)->question.start, &start));
    player_end(&you);
}

static void scrambles_for_pairs_give_the_cube_that_is_answered(void) {
    player you;
    start_real_drill(&you);
    for (int round = 0; round < 6; round++) {
        const train_topic topic = round < 2 ? TRAIN_WHOLE_F2L : TRAIN_F2L;
        open_topic(&you, topic);
        act(&you, TRAIN_SET_SLOT, 1);
        drill_case(&you, topic, 2);
        const train_drill *drill = drill_of(&you);
        const cube_state fresh = cube_fresh(3);
        cube_state real = level_paint(&fresh, drill->bottom);
        cube_apply_all(&real, drill->scramble.moves, (size_t)drill->scramble.length);
        CU_ASSERT(cube_equal(&real, &drill->question.start));
        CU_ASSERT_EQUAL(__builtin_popcount(open_slots(&real)), round < 2 ? 4 : 1);
        player_press(&you, KEY_ENTER, 0);
        player_do(&you, COMMAND_TO_END);
        CU_ASSERT(case_is_done(CASES_F2L, you.view->cube));
    }
    player_end(&you);
}

static void a_scramble_is_skipped_by_a_key_that_is_not_the_clocks(void) {
    player you;
    start_real_drill(&you);
    player_press(&you, 's', 0);
    CU_ASSERT_EQUAL(drill_of(&you)->now.phase, DRILL_WAITING);
    CU_ASSERT_EQUAL(results_of(&you).tries, 0);
    player_end(&you);
}

static void a_scramble_that_failed_is_said_so_and_asked_for_again(void) {
    player you;
    start_real_drill(&you);
    player_do(&you, COMMAND_SHUFFLE);
    job_result failure = {.kind = JOB_DRILL, .ended = true};
    failure.status = error_no_memory(&failure.error);
    player_answer(&you, failure);
    ASSERT_CONTAINS(player_notice(&you), "No scramble could be made");
    player_press(&you, KEY_SPACE, 0);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(drill_of(&you)->now.phase, DRILL_READY);
    player_end(&you);
}

/* ---- The guided solve ---- */

static void the_tutor_solves_a_shuffled_cube_by_cfop(void) {
    player you;
    player_start(&you, 2);
    player_do(&you, COMMAND_OPEN_TRAIN);
    act(&you, TRAIN_SET_BOTTOM, FACE_R);
    player_press(&you, 't', 0);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(you.view->advice->tutor.lesson.bottom, FACE_R);
    CU_ASSERT_FALSE(cube_is_solved(you.view->cube));
    ASSERT_TEXT(you.view->advice->method->name, "two-look");
    act(&you, CFOP_LESSON_SET_LOOKS, 1);
    ASSERT_TEXT(you.view->advice->method->name, "cfop");
    CU_ASSERT_EQUAL(you.view->advice->tutor.lesson.bottom, FACE_R);
    player_do(&you, COMMAND_TO_END);
    CU_ASSERT(cube_is_solved(you.view->cube));
    player_paste(&you, "R U F");
    CU_ASSERT(player_has(&you, 3, "R U F"));
    player_do_with(&you, COMMAND_PRACTISE, 0, 2);
    CU_ASSERT_EQUAL(you.view->in, PLACE_TRAIN);
    CU_ASSERT_EQUAL(train_of(you.view)->topic, TRAIN_OLL);
    player_end(&you);
}

SUITE(TEST(a_pair_comes_in_any_colours_and_by_choice_in_any_slot),
      TEST(the_whole_f2l_is_solved_by_its_answer_from_any_pair_on),
      TEST(help_in_the_whole_f2l_goes_on_from_the_cube_as_it_is),
      TEST(scrambles_for_pairs_give_the_cube_that_is_answered),
      TEST(a_scramble_is_skipped_by_a_key_that_is_not_the_clocks),
      TEST(every_case_of_every_topic_is_solved_by_its_answer),
      TEST(the_clock_runs_from_the_showing_and_top_turns_are_recognition),
      TEST(a_wrong_result_is_a_miss_once_the_hands_stop),
      TEST(help_counts_as_a_miss_and_its_arrows_lead_home), TEST(only_chosen_cases_come),
      TEST(a_cross_is_compared_with_every_shortest),
      TEST(a_real_cube_is_timed_and_then_judged_by_its_owner),
      TEST(a_bounce_or_a_lost_focus_is_no_start),
      TEST(the_scramble_is_followed_with_arrows_and_stays),
      TEST(a_scramble_that_failed_is_said_so_and_asked_for_again),
      TEST(the_tutor_solves_a_shuffled_cube_by_cfop))
