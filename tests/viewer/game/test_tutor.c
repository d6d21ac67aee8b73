#include "core/teach/course_cubes.h"
#include "viewer/game/player.h"

#include <string.h>

static const char *name_of(const player *you, int stage) {
    return method_stage_name(you->view->advice->method, you->view->cube->size, stage);
}

static void start_lesson(player *you, int size, const char *name) {
    player_start(you, size);
    player_set(you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
    int stage = 0;
    while (strcmp(name_of(you, stage), name) != 0) {
        stage++;
    }
    random_source random = {(uint64_t)stage};
    const int lesson = course_lesson_of_stage(stage);
    const cube_state cube = course_cube_for(
        course_of(size), lesson, course_of(size)->lessons[lesson].case_count, FACE_U, &random);
    player_paste(you, cube_to_letters(&cube).text);
    player_wait(you, 0);
    REQUIRE(tutor_step(&you->view->advice->tutor) != NULL);
    CU_ASSERT_EQUAL(tutor_step(&you->view->advice->tutor)->stage, stage);
}

static void follow(player *you) {
    player_make(you, advice_move(you->view->advice, 0));
}

static void follow_into_an_algorithm(player *you) {
    const game_tutor *tutor = &you->view->advice->tutor;
    while (!lesson_is_mid_algorithm(&tutor->lesson, tutor->made)) {
        REQUIRE(advice_count(you->view->advice) > 0);
        follow(you);
    }
}

static void a_lesson_can_be_followed_in_quarter_turns(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        player_start(&you, size);
        player_set(&you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
        player_shuffle(&you);
        for (size_t left = advice_count(you.view->advice); left > 0; left--) {
            const cube_move next = advice_move(you.view->advice, 0);
            const int stage = tutor_step(&you.view->advice->tutor)->stage;
            for (int i = 0; i < (next.turns == 2 ? 2 : 1); i++) {
                const size_t index = history_moves_made(&you.view->board->history);
                CU_ASSERT_EQUAL(timeline_stage(&you.view->timeline, index), stage);
                player_make(&you, next.turns == 2 ? move_with_turns(next, 3) : next);
                CU_ASSERT_EQUAL(you.view->advice->tutor.mistake, MISTAKE_NONE);
                CU_ASSERT_EQUAL(timeline_stage(&you.view->timeline, index), stage);
            }
            REQUIRE(advice_count(you.view->advice) == left - 1);
        }
        CU_ASSERT(cube_is_solved(you.view->cube));
        player_end(&you);
    }
}

static void a_harmless_move_is_no_mistake(void) {
    player you;
    start_lesson(&you, 3, "middle layer");
    player_turn(&you, "U U y x x'");
    CU_ASSERT_FALSE(tutor_has_way_back(&you.view->advice->tutor));
    ASSERT_TEXT(name_of(&you, tutor_step(&you.view->advice->tutor)->stage), "middle layer");
    player_end(&you);
}

static void breaking_a_finished_stage_offers_the_way_back(void) {
    player you;
    start_lesson(&you, 3, "top cross");
    const cube_state before = *you.view->cube;
    player_turn(&you, "B L");
    CU_ASSERT_EQUAL(you.view->advice->tutor.mistake, MISTAKE_BROKE_STAGE);
    ASSERT_TEXT(name_of(&you, you.view->advice->tutor.broken_stage), "cross");
    ASSERT_CONTAINS(player_hint(&you), "Hint: L' - left face anticlockwise");
    ASSERT_CONTAINS(you.step, "Step: B broke the cross");
    player_do(&you, COMMAND_WAY_BACK);
    CU_ASSERT(cube_equal(you.view->cube, &before));
    CU_ASSERT_EQUAL(you.view->advice->tutor.mistake, MISTAKE_NONE);
    player_end(&you);
}

static void leaving_an_algorithm_is_a_mistake_that_undo_mends(void) {
    player you;
    start_lesson(&you, 3, "top face");
    follow_into_an_algorithm(&you);
    const size_t left = advice_count(you.view->advice);
    player_turn(&you, "D");
    CU_ASSERT_EQUAL(you.view->advice->tutor.mistake, MISTAKE_LEFT_ALGORITHM);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT_EQUAL(you.view->advice->tutor.mistake, MISTAKE_NONE);
    CU_ASSERT_EQUAL(advice_count(you.view->advice), left);
    player_do(&you, COMMAND_STEP_BACK);
    CU_ASSERT_EQUAL(advice_count(you.view->advice), left + 1);
    player_end(&you);
}

static void a_rotation_in_an_algorithm_loses_nothing(void) {
    player you;
    start_lesson(&you, 3, "top corners");
    follow_into_an_algorithm(&you);
    const size_t length = advice_length(you.view->advice);
    player_turn(&you, "x y");
    CU_ASSERT_EQUAL(you.view->advice->tutor.mistake, MISTAKE_ROTATED);
    CU_ASSERT_EQUAL(advice_length(you.view->advice), length);
    player_do(&you, COMMAND_AUTOSOLVE);
    player_wait(&you, 60000);
    CU_ASSERT(cube_is_solved(you.view->cube));
    player_end(&you);
}

static void hidden_moves_show_for_one_step_when_asked(void) {
    player you;
    start_lesson(&you, 3, "first layer");
    player_set(&you, SETTING_HIDE_MOVES, 1);
    const cube_look look = you.view->look;
    CU_ASSERT(look.arrow.turns == 0);
    CU_ASSERT(!sticker_set_is_empty(look.lit));
    CU_ASSERT(!sticker_set_is_empty(look.dimmed));
    FOR_EACH_STICKER(sticker, look.dimmed) {
        CU_ASSERT_EQUAL(look_value(&look, sticker), STICKER_BLANK);
    }
    CU_ASSERT_EQUAL(you.view->timeline.count, 0);
    player_hint(&you);
    for (int left = tutor_step(&you.view->advice->tutor)->end; left > 0; left--) {
        REQUIRE(advice_is_shown(you.view->advice));
        follow(&you);
    }
    CU_ASSERT_FALSE(advice_is_shown(you.view->advice));
    player_end(&you);
}

static void a_lesson_gets_home_whatever_the_person_does(void) {
    random_source random = {1};
    for (int round = 0; round < 20; round++) {
        player you;
        start_lesson(&you, 2 + round % 2, "first layer");
        for (int i = 0; i < 2000 && advice_count(you.view->advice) > 0; i++) {
            if (i < 150 && random_below(&random, 5) == 0) {
                player_make(&you, any_move(2 + round % 2, &random));
            } else {
                follow(&you);
            }
        }
        CU_ASSERT(cube_is_solved(you.view->cube));
        player_end(&you);
    }
}

static void the_words_follow_the_moves_and_the_view_follows_the_work(void) {
    player you;
    start_lesson(&you, 3, "first layer");
    const game_advice *advice = you.view->advice;
    short_text before = {""};
    bool was_below = false;
    while (advice_count(advice) > 0) {
        const lesson_step *step = tutor_step(&advice->tutor);
        const short_text words = advice_move_sentence(advice, step, (cube_move){0});
        CU_ASSERT_STRING_NOT_EQUAL(words.text, before.text);
        CU_ASSERT(!you.view->look.from_below || step->stage == 1);
        was_below |= you.view->look.from_below;
        before = words;
        follow(&you);
    }
    CU_ASSERT(was_below);
    player_end(&you);
}

static void the_timeline_and_the_hint_count_alike(void) {
    player you;
    start_lesson(&you, 3, "cross");
    const size_t length = advice_length(you.view->advice);
    REQUIRE(advice_count(you.view->advice) > length); /* it has rotations */
    for (int i = 0; i < 20; i++) {
        CU_ASSERT_EQUAL(timeline_length(&you.view->timeline), length);
        follow(&you);
    }
    player_end(&you);
}

static void a_method_that_is_not_for_the_2x2_gives_way(void) {
    player you;
    start_lesson(&you, 2, "top face");
    player_set(&you, SETTING_METHOD, setting_choice_named(SETTING_METHOD, "cfop"));
    CU_ASSERT_PTR_EQUAL(you.view->advice->method, course_method());
    CU_ASSERT(advice_has_move(you.view->advice));
    player_end(&you);
}

SUITE(TEST(the_words_follow_the_moves_and_the_view_follows_the_work),
      TEST(the_timeline_and_the_hint_count_alike), TEST(a_method_that_is_not_for_the_2x2_gives_way),
      TEST(a_lesson_can_be_followed_in_quarter_turns), TEST(a_harmless_move_is_no_mistake),
      TEST(breaking_a_finished_stage_offers_the_way_back),
      TEST(leaving_an_algorithm_is_a_mistake_that_undo_mends),
      TEST(a_rotation_in_an_algorithm_loses_nothing),
      TEST(hidden_moves_show_for_one_step_when_asked),
      TEST(a_lesson_gets_home_whatever_the_person_does))
