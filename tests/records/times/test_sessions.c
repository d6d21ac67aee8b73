#include "core/base/array.h"
#include "core/base/random.h"
#include "records/times/listing.h"
#include "support/suite.h"

static void apply(times_database *database, times_change change) {
    REQUIRE(times_database_apply(database, &change));
}

static void add(times_database *database, const char *key, uint32_t seconds, int64_t date) {
    apply(database, (times_change){.session = key,
                                   .solve = {.id = seconds, .ms = seconds * 1000, .date = date}});
}

static void change(times_database *database, times_change_kind kind, const char *key,
                   const char *text) {
    apply(database, (times_change){.kind = kind, .session = key, .text = text});
}

static void a_solve_follows_a_session_that_was_renamed_or_merged_meanwhile(void) {
    times_database *database = new_database();
    add(database, "A", 1, 100);
    add(database, "B", 2, 200);
    change(database, TIMES_NAME, "A", "Main");
    add(database, "A", 3, 300);
    ASSERT_TEXT(list_database(database).text, "Main: 1.00 3.00; B: 2.00;");
    CU_ASSERT_PTR_NULL(times_session_named(database, "A"));

    change(database, TIMES_MERGE, "B", "A");
    add(database, "B", 4, 400);
    add(database, "A", 5, 500);
    ASSERT_TEXT(list_database(database).text, "Main: 1.00 2.00 3.00 4.00 5.00;");
    change(database, TIMES_REVIVE, "B", NULL);
    ASSERT_TEXT(list_database(database).text, "Main: 1.00 3.00 5.00; B: 2.00 4.00;");
    times_database_destroy(database);
}

static void a_deletion_takes_no_solve_that_it_has_not_seen(void) {
    times_database *database = new_database();
    add(database, "A", 1, 100);
    const times_change early = times_drop_session(database, times_session_named(database, "A"));
    add(database, "A", 2, 200);
    apply(database, early);
    ASSERT_TEXT(list_database(database).text, "A: 1.00 2.00;");

    apply(database, times_drop_session(database, times_session_named(database, "A")));
    ASSERT_TEXT(list_database(database).text, "");
    add(database, "A", 3, 300);
    ASSERT_TEXT(list_database(database).text, "A: 1.00 2.00 3.00;");
    times_database_destroy(database);
}

static void two_sessions_never_have_one_name(void) {
    times_database *database = new_database();
    add(database, "A", 1, 0);
    add(database, "B", 2, 0);
    change(database, TIMES_NAME, "A", "X");
    change(database, TIMES_NAME, "B", "X");
    add(database, "X", 3, 0);
    ASSERT_TEXT(list_database(database).text, "X: 1.00; X (2): 2.00; X (3): 3.00;");
    apply(database, times_drop_session(database, times_session_named(database, "X")));
    change(database, TIMES_NAME, "B", "X");
    change(database, TIMES_REVIVE, "A", NULL);
    ASSERT_TEXT(list_database(database).text, "X (2): 1.00; X: 2.00; X (3): 3.00;");
    times_database_destroy(database);
}

static void merges_that_cross_make_one_session(void) {
    times_database *database = new_database();
    add(database, "A", 1, 0);
    add(database, "A", 2, 0);
    add(database, "B", 3, 0);
    change(database, TIMES_MERGE, "A", "B");
    change(database, TIMES_MERGE, "B", "A");
    ASSERT_TEXT(list_database(database).text, "B: 3.00 1.00 2.00;");
    times_database_destroy(database);
}

static void expect_sound(const times_database *database) {
    for (size_t i = 0; i < times_session_count(database); i++) {
        const times_session *session = times_session_at(database, i);
        REQUIRE((times_session_named(database, session->name) == session) ==
                (session->state == SESSION_IN_USE));
        for (size_t solve = 1; solve < session->count; solve++) {
            REQUIRE(times_solve_compare(&session->solves[solve - 1], &session->solves[solve]) < 0);
        }
    }
    for (uint32_t order = 0; order < times_solve_count(database); order++) {
        const stored_solve stored = times_solve_at(database, order);
        REQUIRE(stored.solve->order == order);
        REQUIRE(times_session_keyed(database, times_session_at(database, stored.origin)->key) ==
                times_session_at(database, stored.session));
    }
}

static void no_run_of_changes_loses_a_solve(void) {
    static const char *const keys[] = {"A", "B", "C", "D", "A (2)"};
    enum { SOLVES = 60 };
    times_database *database = new_database();
    random_source random = {15};
    for (int step = 0; step < 6000; step++) {
        apply(database, (times_change){.kind = random_below(&random, TIMES_CHOOSE + 1),
                                       .session = keys[random_below(&random, COUNT_OF(keys))],
                                       .text = keys[random_below(&random, COUNT_OF(keys))],
                                       .count = random_below(&random, SOLVES),
                                       .solve = {.id = 1 + random_below(&random, SOLVES),
                                                 .date = random_below(&random, 20)}});
        if (step % 5 == 0) {
            expect_sound(database);
        }
    }
    CU_ASSERT_EQUAL(times_solve_count(database), SOLVES);
    times_database_destroy(database);
}

SUITE(TEST(a_solve_follows_a_session_that_was_renamed_or_merged_meanwhile),
      TEST(a_deletion_takes_no_solve_that_it_has_not_seen), TEST(two_sessions_never_have_one_name),
      TEST(merges_that_cross_make_one_session), TEST(no_run_of_changes_loses_a_solve))
