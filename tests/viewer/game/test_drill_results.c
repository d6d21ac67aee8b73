/* Which case comes next, and what is said of a try. */
#include "core/base/array.h"
#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/game/places/train/results.h"
#include "viewer/game/places/train/verdict.h"

static void add_tries(case_results *results, uint32_t ms, int count) {
    for (int i = 0; i < count; i++) {
        results_add(results, ms);
    }
}

static void one_interruption_does_not_spoil_the_usual_time(void) {
    case_results results = {0};
    static const uint32_t tries[] = {900, 2000, TRY_MISSED, 60000, 2200, 1800};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        results_add(&results, tries[i]);
    }
    CU_ASSERT_EQUAL(results_usual_ms(&results), 2100);
    CU_ASSERT_EQUAL(results.best_ms, 900);
    CU_ASSERT_EQUAL(results.tries, 6);
    CU_ASSERT_EQUAL(results_recent_misses(&results), 1);
}

enum { QUICK, MIDDLING = 2, SLOW = 4, MISSED, UNTRIED, NOT_CHOSEN, MIXED_CASES = 0x7F };

static void mix_results(case_results *all) {
    static const uint32_t usual[] = {1000, 2000, 2000, 2000, 3000, 2000};
    for (size_t number = 0; number < COUNT_OF(usual); number++) {
        add_tries(&all[number], usual[number], 3);
    }
    results_add(&all[MISSED], TRY_MISSED);
}

static void slow_missed_and_new_cases_weigh_more(void) {
    case_results all[TOPIC_MOST_CASES] = {0};
    uint32_t weights[TOPIC_MOST_CASES];
    mix_results(all);
    results_weigh(all, MIXED_CASES, weights);
    CU_ASSERT_EQUAL(weights[QUICK], 25);
    CU_ASSERT_EQUAL(weights[MIDDLING], 100);
    CU_ASSERT_EQUAL(weights[SLOW], 225);
    CU_ASSERT_EQUAL(weights[MISSED], 500);
    CU_ASSERT_EQUAL(weights[UNTRIED], 400);
    CU_ASSERT_EQUAL(weights[NOT_CHOSEN], 0);
    add_tries(&all[MISSED], 2000, 1);
    results_weigh(all, MIXED_CASES, weights);
    CU_ASSERT_EQUAL(weights[MISSED], 300);
    add_tries(&all[MISSED], 2000, RECENT_TRIES - 1);
    results_weigh(all, MIXED_CASES, weights);
    CU_ASSERT_EQUAL(weights[MISSED], 100);
}

static void draws_follow_the_weights(void) {
    enum { ALL_WEIGHTS = 1450, DRAWS = 10 * ALL_WEIGHTS };
    case_results all[TOPIC_MOST_CASES] = {0};
    uint32_t weights[TOPIC_MOST_CASES];
    int drawn[TOPIC_MOST_CASES] = {0};
    random_source random = {1};
    mix_results(all);
    results_weigh(all, MIXED_CASES, weights);
    for (int i = 0; i < DRAWS; i++) {
        drawn[results_draw(all, MIXED_CASES, -1, &random)]++;
    }
    for (int number = 0; number < TOPIC_MOST_CASES; number++) {
        CU_ASSERT_DOUBLE_EQUAL(drawn[number], 10.0 * weights[number], 1.5 * weights[number]);
    }
}

static void a_case_repeats_only_among_few(void) {
    const case_results all[TOPIC_MOST_CASES] = {0};
    random_source random = {2};
    int repeats_of_three = 0;
    for (int i = 0; i < 100; i++) {
        CU_ASSERT_NOT_EQUAL(results_draw(all, 0xF, 2, &random), 2);
        repeats_of_three += results_draw(all, 0x7, 2, &random) == 2;
    }
    CU_ASSERT(repeats_of_three > 15);
}

static void the_slow_cases_are_the_missed_and_the_slowest_quarter(void) {
    case_results all[TOPIC_MOST_CASES] = {0};
    CU_ASSERT_EQUAL(results_slow_cases(all, MIXED_CASES), 0);
    mix_results(all);
    CU_ASSERT_EQUAL(results_slow_cases(all, MIXED_CASES), case_bit(SLOW) | case_bit(MISSED));
}

/* ---- Verdicts ---- */

#define SUNE "R U R' U R U2 R'"
#define Y_PERM_START "F R U' R' U' R U R' F'"

static case_algorithm moves_of(const char *text) {
    case_algorithm moves = {0};
    for (text_cursor left = cursor_of(text); !cursor_at_end(left);) {
        const text_cursor name = cursor_take_until(&left, ' ');
        moves.moves[moves.count++] =
            move_named(3, short_text_of("%.*s", (int)cursor_left(name), name.at).text);
    }
    return moves;
}

static case_question question_for(train_topic topic, const char *answer) {
    case_question question = {.which.topic = topic, .start = cube_fresh(3)};
    REQUIRE(case_check_text(NULL, cursor_of(answer), &question.answer, NULL) == RUBIK_OK);

    for (int i = question.answer.count; i-- > 0;) {
        cube_apply(&question.start, move_inverse(question.answer.moves[i]));
    }
    return question;
}

static bool is_wrong(const case_question *question, const char *moves) {
    const cube_state cube = cube_after(question->start, moves);
    return verdict_is_wrong_result(question, &cube);
}

static short_text explained(const case_question *question, const char *text) {
    const case_algorithm moves = moves_of(text);
    return verdict_on_miss(question, moves.moves, (size_t)moves.count);
}

static void only_a_finished_wrong_algorithm_is_a_wrong_result(void) {
    const case_question sune = question_for(TRAIN_OLL, SUNE);
    CU_ASSERT_FALSE(is_wrong(&sune, "U y"));
    CU_ASSERT_FALSE(is_wrong(&sune, "R U R'"));
    CU_ASSERT_FALSE(is_wrong(&sune, SUNE));
    CU_ASSERT(is_wrong(&sune, "U " SUNE));
    const case_question y_perm = question_for(TRAIN_PLL, Y_PERM_START " R U R' U' R' F R F'");
    CU_ASSERT_FALSE(is_wrong(&y_perm, Y_PERM_START));
    CU_ASSERT(is_wrong(&y_perm, SUNE));
    const case_question pair = question_for(TRAIN_F2L, "U R U' R'");
    CU_ASSERT_FALSE(is_wrong(&pair, "R U2 R'"));
    CU_ASSERT(is_wrong(&pair, "U R U' R' L' U L"));
}

static void a_miss_is_explained(void) {
    const case_question sune = question_for(TRAIN_OLL, SUNE);
    ASSERT_CONTAINS(explained(&sune, "U " SUNE).text, "from another angle");
    ASSERT_CONTAINS(explained(&sune, "R U2 R' U' R U' R'").text, "Your moves are for OLL 26");
    ASSERT_TEXT(explained(&sune, "R U R' U' R U2 R'").text,
                "The first two layers are broken. After 3 right moves comes U, and you made U'.");
    ASSERT_TEXT(explained(&sune, "U2").text, "The case is still as it was.");
}

static void the_next_move_allows_for_part_of_a_turn(void) {
    const case_question sune = question_for(TRAIN_OLL, SUNE);
    static const struct {
        const char *made, *next;
    } steps[] = {{"R U", "R'"}, {"R U R' U R U", "U"}, {"R U'", "U2"}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const cube_state cube = cube_after(sune.start, steps[i].made);
        CU_ASSERT(move_equal(verdict_next_move(&sune, &cube), move_named(3, steps[i].next)));
    }
    const case_question wide = question_for(TRAIN_OLL, "r U R' U R U2 r'");
    const cube_state partway = cube_after(wide.start, "L");
    CU_ASSERT(move_equal(verdict_next_move(&wide, &partway), move_named(3, "x")));
    const cube_state lost = cube_after(sune.start, "F");
    CU_ASSERT_EQUAL(verdict_next_move(&sune, &lost).turns, 0);
}

static short_text compared(const char *made) {
    case_algorithm turns = moves_of(made);
    case_algorithm answers = moves_of("R L F D F2 U R B");
    return verdict_on_cross(&(move_list){.moves = turns.moves, .count = (size_t)turns.count},
                            &(move_list){.moves = answers.moves, .count = 8}, 4);
}

static void a_long_cross_is_told_where_it_left_the_shortest_ways(void) {
    ASSERT_TEXT(compared("F2 U R B").text, "4 moves, and none is shorter.");
    ASSERT_CONTAINS(compared("D R U F B").text, "No shortest cross starts with D.");
    ASSERT_CONTAINS(compared("L R F U B").text, "until move 4, U.");
    ASSERT_CONTAINS(compared("L U F U B").text, "until move 2, U.");
}

static void levels_agree_with_the_cases_in_every_colour(void) {
    random_source random = {3};
    for (train_topic topic = 0; topic < TRAIN_TOPIC_COUNT; topic++) {
        for (int number = 0; !topic_has_sizes(topic) && number < topic_case_count(topic);
             number++) {
            const train_case which = {topic, number};
            const cfop_case *known = train_case_known(which);
            const int bottom = number % FACE_COUNT;
            const cube_state plain = case_random_cube(known, &random);
            const cube_state cube = cube_after(level_paint(&plain, bottom), "x y");
            CU_ASSERT(level_of(&cube, bottom) >= LEVEL_CROSS);
            CU_ASSERT(level_of(&cube, bottom) < level_after(which));
        }
    }
}

SUITE(TEST(one_interruption_does_not_spoil_the_usual_time),
      TEST(slow_missed_and_new_cases_weigh_more), TEST(draws_follow_the_weights),
      TEST(a_case_repeats_only_among_few),
      TEST(the_slow_cases_are_the_missed_and_the_slowest_quarter),
      TEST(only_a_finished_wrong_algorithm_is_a_wrong_result), TEST(a_miss_is_explained),
      TEST(the_next_move_allows_for_part_of_a_turn),
      TEST(a_long_cross_is_told_where_it_left_the_shortest_ways),
      TEST(levels_agree_with_the_cases_in_every_colour))
