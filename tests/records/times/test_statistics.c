#include "core/base/array.h"
#include "core/base/random.h"
#include "records/times/listing.h"
#include "records/times/statistics.h"
#include "support/suite.h"

#include <stdlib.h>

static void a_session_worked_by_hand(void) {
    const solve_record solves[] = {{.ms = 10009},
                                   {.ms = 12349},
                                   {.ms = 9000, .penalty = PENALTY_PLUS_TWO},
                                   {.ms = 5000, .penalty = PENALTY_DNF},
                                   {.ms = 11139},
                                   {.ms = 4000, .penalty = PENALTY_DNF}};
    times_result *results = times_results_of(solves, COUNT_OF(solves));
    REQUIRE(results != NULL);
    const times_statistics all = times_statistics_of(results, COUNT_OF(solves));
    CU_ASSERT(all.count == 6);
    CU_ASSERT(all.dnf_count == 2);
    CU_ASSERT(all.best == 1000);
    CU_ASSERT_EQUAL(all.mean, 1112);             /* 44.47 / 4 */
    CU_ASSERT_EQUAL(all.averages[0].best, 1149); /* (12.34 + 11.00 + 11.13) / 3 */
    CU_ASSERT_EQUAL(all.averages[0].current, RESULT_DNF);
    CU_ASSERT(all.averages[1].kind.of == 12);
    CU_ASSERT(all.averages[1].best == RESULT_NONE);

    const times_statistics failed = times_statistics_of(&results[3], 1);
    free(results);
    CU_ASSERT(failed.best == RESULT_DNF);
    CU_ASSERT(failed.mean == RESULT_DNF);
    const times_statistics none = times_statistics_of(NULL, 0);
    CU_ASSERT(none.best == RESULT_NONE);
    CU_ASSERT(none.mean == RESULT_NONE);
}

static int by_result(const void *a, const void *b) {
    return *(const times_result *)a - *(const times_result *)b;
}

static times_result average_by_sorting(const solve_record *solves, int of, int dropped) {
    times_result results[AVERAGE_MAX_SOLVES];
    for (int i = 0; i < of; i++) {
        results[i] = times_solve_result(&solves[i]);
    }
    qsort(results, (size_t)of, sizeof *results, by_result);
    double sum = 0;
    for (int i = dropped; i < of - dropped; i++) {
        if (results[i] == RESULT_DNF) {
            return RESULT_DNF;
        }
        sum += results[i];
    }
    return (times_result)(2 * sum / (of - 2 * dropped) + 1) / 2;
}

static void rolling_averages_agree_with_sorting(void) {
    enum { SOLVES = 1300 };
    static const int kinds[][2] = {{3, 1}, {5, 1}, {12, 1}, {50, 3}, {100, 5}, {1000, 50}};
    random_source random = {31};
    solve_record *solves = calloc(SOLVES, sizeof *solves);
    REQUIRE(solves != NULL);
    for (int i = 0; i < SOLVES; i++) {
        const uint32_t luck = random_below(&random, 20);
        solves[i].ms = 9000 + random_below(&random, 1500);
        solves[i].penalty = luck == 0 ? PENALTY_DNF : luck == 1 ? PENALTY_PLUS_TWO : PENALTY_NONE;
    }
    times_result *singles = times_results_of(solves, SOLVES);
    REQUIRE(singles != NULL);
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const int of = kinds[kind][0];
        times_result results[SOLVES];
        times_rolling_average(singles, SOLVES, of, results);
        for (int i = 0; i < SOLVES; i++) {
            CU_ASSERT_EQUAL(results[i], i + 1 < of ? RESULT_NONE
                                                   : average_by_sorting(&solves[i + 1 - of], of,
                                                                        kinds[kind][1]));
        }
    }
    free(singles);
    free(solves);
}

static void a_mean_drops_nothing(void) {
    const times_result results[] = {1000, 1101, 1300, RESULT_DNF, 900, 900, 901};
    average_list list = {0};
    REQUIRE(averages_read("mo3", &list, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(times_statistics_for(results, 3, &list).averages[0].current, 1134);
    CU_ASSERT_EQUAL(times_statistics_for(results, 6, &list).averages[0].current, RESULT_DNF);
    const times_average last = times_statistics_for(results, 7, &list).averages[0];
    CU_ASSERT_EQUAL(last.best, 900);
    CU_ASSERT_EQUAL(last.earlier_best, 1134);
}

static void averages_are_read_as_people_write_them(void) {
    average_list list = averages_basic();
    CU_ASSERT_EQUAL(averages_read(" AO1000, Mo5;25 ao12", &list, NULL), RUBIK_OK);
    averages_sort(&list);
    ASSERT_TEXT(averages_text(&list).text, "mo5 ao5 ao12 ao25 ao100 ao1000");
    static const char *const refused[] = {"ao7 ao2", "ao7 ao10001", "ao7 best", "ao7 ao5x",
                                          "ao7 mo"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        rubik_error error;
        CU_ASSERT_EQUAL(averages_read(refused[i], &list, &error), RUBIK_BAD_INPUT);
        CU_ASSERT_EQUAL(error.column, 5);
        CU_ASSERT_EQUAL(list.count, 6);
    }
}

static void one_far_time_does_not_squeeze_the_histogram(void) {
    const times_result results[] = {910, 1020, 1050, 1110, 1190, 1230, 1499, 60000, RESULT_DNF};
    const times_histogram histogram = times_statistics_of(results, COUNT_OF(results)).histogram;
    static const uint32_t counts[HISTOGRAM_MOST_BARS] = {1, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 2};
    CU_ASSERT_EQUAL(histogram.start, 900);
    CU_ASSERT_EQUAL(histogram.width, 50);
    CU_ASSERT_EQUAL(memcmp(histogram.counts, counts, sizeof counts), 0);
    CU_ASSERT_EQUAL(times_statistics_of(&results[8], 1).histogram.bar_count, 0);
}

static void times_in_words(void) {
    ASSERT_TEXT(times_result_text(5).text, "0.05");
    ASSERT_TEXT(times_result_text(6000).text, "1:00.00");
    ASSERT_TEXT(times_result_text(366107).text, "1:01:01.07");
    ASSERT_TEXT(times_result_text(RESULT_NONE).text, "-");
    ASSERT_TEXT(times_solve_text(&(solve_record){.ms = 58999, .penalty = PENALTY_PLUS_TWO}).text,
                "1:00.99+");
    ASSERT_TEXT(times_solve_text(&(solve_record){.ms = 13100, .penalty = PENALTY_DNF}).text,
                "DNF(13.10)");
}

static void edit(times_database *database, times_change_kind kind, uint64_t id) {
    CU_ASSERT(times_database_apply(
        database, &(times_change){.kind = kind, .solve = {.id = id, .penalty = PENALTY_DNF}}));
}

static void deleted_solves_come_back_to_their_places(void) {
    times_database *database = new_database();
    const times_change first = add_real_solve(database, 1000);
    const times_change second = add_real_solve(database, 2000);
    CU_ASSERT_NOT_EQUAL(add_real_solve(database, 1000).solve.id, first.solve.id);
    edit(database, TIMES_DELETE, second.solve.id);
    edit(database, TIMES_DELETE, first.solve.id);
    edit(database, TIMES_DELETE, first.solve.id);
    CU_ASSERT(times_database_apply(database, &first));
    add_real_solve(database, 4000);
    ASSERT_TEXT(list_database(database).text, "Real 3x3: 1.00 4.00;");
    edit(database, TIMES_PENALTY, second.solve.id);
    edit(database, TIMES_RESTORE, first.solve.id);
    edit(database, TIMES_RESTORE, second.solve.id);
    edit(database, TIMES_RESTORE, second.solve.id);
    edit(database, TIMES_PENALTY, 12345);
    ASSERT_TEXT(list_database(database).text, "Real 3x3: 1.00 DNF(2.00) 1.00 4.00;");
    times_database_destroy(database);
}

SUITE(TEST(a_session_worked_by_hand), TEST(rolling_averages_agree_with_sorting),
      TEST(a_mean_drops_nothing), TEST(averages_are_read_as_people_write_them),
      TEST(one_far_time_does_not_squeeze_the_histogram), TEST(times_in_words),
      TEST(deleted_solves_come_back_to_their_places))
