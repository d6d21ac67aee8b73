#include "core/base/random.h"
#include "records/times/listing.h"
#include "support/suite.h"

static void change(times_database *database, times_change_kind kind, uint32_t seconds,
                   int64_t date) {
    const times_change made = {
        .kind = kind,
        .session = "S",
        .solve = {.id = seconds,
                  .ms = seconds * 1000,
                  .date = date,
                  .penalty = kind == TIMES_PENALTY ? PENALTY_DNF : PENALTY_NONE}};
    REQUIRE(times_database_apply(database, &made));
}

static void solves_follow_their_dates(void) {
    times_database *database = new_database();
    change(database, TIMES_ADD, 1, 0);
    change(database, TIMES_ADD, 5, 500);
    change(database, TIMES_ADD, 6, 0);
    change(database, TIMES_ADD, 3, 300);
    change(database, TIMES_ADD, 4, 300);
    change(database, TIMES_ADD, 2, 200);
    change(database, TIMES_PENALTY, 3, 0);
    change(database, TIMES_DELETE, 4, 0);
    ASSERT_TEXT(list_database(database).text, "S: 1.00 2.00 DNF(3.00) 5.00 6.00;");
    change(database, TIMES_RESTORE, 4, 0);
    change(database, TIMES_AMEND, 1, 400);
    ASSERT_TEXT(list_database(database).text, "S: 2.00 DNF(3.00) 4.00 1.00 5.00 6.00;");
    times_database_destroy(database);
}

static void every_solve_is_found_after_any_changes(void) {
    enum { SOLVES = 60 };
    times_database *database = new_database();
    random_source random = {3};
    for (int step = 0; step < 3000; step++) {
        change(database, (times_change_kind)random_below(&random, TIMES_MOVE + 1),
               1 + random_below(&random, SOLVES), random_below(&random, 20));
        const times_session *session = step % 7 == 0 ? times_session_named(database, "S") : NULL;
        for (size_t i = 1; session != NULL && i < session->count; i++) {
            REQUIRE(times_solve_compare(&session->solves[i - 1], &session->solves[i]) < 0);
        }
        for (uint32_t order = 0; order < times_solve_count(database); order++) {
            REQUIRE(times_solve_at(database, order).solve->order == order);
        }
    }
    CU_ASSERT_EQUAL(times_solve_count(database), SOLVES);
    times_database_destroy(database);
}

SUITE(TEST(solves_follow_their_dates), TEST(every_solve_is_found_after_any_changes))
