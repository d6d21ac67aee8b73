#include "core/base/array.h"
#include "core/base/random.h"
#include "core/platform/sandbox.h"
#include "records/times/listing.h"
#include "records/times/log.h"
#include "support/suite.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LOG "data/times"

static times_database *load(const char *path, times_log_position *position) {
    times_database *database = new_database();
    *position = (times_log_position){0};
    CU_ASSERT_EQUAL(times_log_read(path, position, database, NULL), RUBIK_OK);
    return database;
}

static listing list_log(times_log_position *position) {
    times_database *database = load(LOG, position);
    const listing list = list_database(database);
    times_database_destroy(database);
    return list;
}

static rubik_status save_solve(uint32_t ms, rubik_error *error) {
    const times_change change = {.session = "S", .solve = {.id = ms, .ms = ms, .comment = "end."}};
    return times_log_append(LOG, &change, 1, NULL, error);
}

static void format_1_stays_readable(void) {
    times_log_position position;
    times_database *database = load(TEST_DATA "/times_v1", &position);
    ASSERT_TEXT(list_database(database).text,
                "Real 3x3: 14.34+[tab\tand back\\slash, café] DNF(13.10); Screen 2x2: 4.56;");
    CU_ASSERT_EQUAL(position.damaged_count, 0);
    const times_session *screen = times_session_named(database, times_own_session(2, true));
    REQUIRE(screen != NULL);
    ASSERT_TEXT(screen->puzzle, "222so");
    ASSERT_TEXT(screen->solves[0].scramble, "F R' U2");
    ASSERT_TEXT(screen->solves[0].moves, "U2 R F'");
    REQUIRE(screen->solves[0].move_count == 3);
    CU_ASSERT(screen->solves[0].date == 1740823260);
    /* Stored ids are compared with new ones when a file is imported again. */
    CU_ASSERT_EQUAL(times_solve_id(&screen->solves[0], 0), UINT64_C(0x3401504a2e1fdbb7));
    times_database_destroy(database);
}

static void format_2_stays_readable(void) {
    times_log_position position;
    times_database *database = load(TEST_DATA "/times_v2", &position);
    ASSERT_TEXT(list_database(database).text, "Main: DNF(13.10) 12.34 8.00 11.87+[late];");
    CU_ASSERT_EQUAL(position.damaged_count, 0);
    const solve_record *solves = times_session_at(database, 0)->solves;
    ASSERT_TEXT(solves[1].phases, "2000 9000");
    ASSERT_TEXT(solves[1].recording, "[[\"F@0 U2@9000 R'@12340\",\"333\",3]]");
    ASSERT_TEXT(solves[3].phases, "4000");
    times_database_destroy(database);
}

static void format_3_stays_readable_and_is_written_alike(void) {
    times_changes changes = {0};
    times_log_position position = {.changes = &changes};
    times_database *database = new_database();
    CU_ASSERT_EQUAL(times_log_read(TEST_DATA "/times_v3", &position, database, NULL), RUBIK_OK);
    ASSERT_TEXT(list_database(database).text, "Main: 25.00 12.43[PLL skip\t!]; Kept: 5.00;");
    CU_ASSERT_EQUAL(position.damaged_count, 0);
    ASSERT_TEXT(times_choice(database, "Real 2x2"), "Kept");
    ASSERT_TEXT(times_choice(database, "averages"), "mo3 ao25");

    const sandbox_text folder = sandbox_enter();
    for (size_t i = 0; i < changes.count; i++) {
        CU_ASSERT_EQUAL(times_log_append(LOG, &changes.items[i], 1, NULL, NULL), RUBIK_OK);
        ASSERT_CONTAINS(sandbox_get(LOG).text, i == 0 ? "rubik-times 2\n" : "rubik-times 3\n");
    }
    ASSERT_TEXT(sandbox_get(LOG).text, sandbox_get(TEST_DATA "/times_v3").text);
    sandbox_leave(&folder);
    free(changes.items);
    times_database_destroy(database);
}

#define OLD_SOLVE "solve\t00000000000003e8\tok\t1000\t0\t0\tS\t\t\t\tend.\t.\n"

static const times_change with_phases = {.session = "S",
                                         .solve = {.id = 5, .ms = 5000, .phases = "2000"}};

static void an_old_log_is_upgraded_only_when_it_must_be(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put(LOG, "rubik-times 1\n");
    CU_ASSERT_EQUAL(save_solve(1000, NULL), RUBIK_OK);
    ASSERT_TEXT(sandbox_get(LOG).text, "rubik-times 1\n" OLD_SOLVE);
    times_log_position window;
    times_database *database = load(LOG, &window);

    sandbox_limit_files(strlen(sandbox_get(LOG).text) + 10);
    const rubik_status status = times_log_append(LOG, &with_phases, 1, NULL, NULL);
    sandbox_limit_files(0);
    CU_ASSERT_EQUAL(status, RUBIK_SYSTEM_ERROR);
    ASSERT_TEXT(sandbox_get(LOG).text, "rubik-times 1\n" OLD_SOLVE);

    CU_ASSERT_EQUAL(times_log_append(LOG, &with_phases, 1, NULL, NULL), RUBIK_OK);
    ASSERT_TEXT(sandbox_get(LOG).text,
                "rubik-times 2\n" OLD_SOLVE
                "solve\t0000000000000005\tok\t5000\t0\t0\tS\t\t\t\t\t2000\t\t.\n");
    CU_ASSERT_EQUAL(times_log_read(LOG, &window, database, NULL), RUBIK_OK);
    ASSERT_TEXT(list_database(database).text, "S: 1.00[end.] 5.00;");
    CU_ASSERT_EQUAL(window.lines, 3);
    CU_ASSERT_EQUAL(window.damaged_count, 0);
    times_database_destroy(database);
    sandbox_leave(&folder);
}

static void an_upgrade_mends_a_torn_end(void) {
    static const char *const rows[][2] = {
        {"rubik-ti", "S: 5.00;"},
        {"rubik-times 1\r\n" OLD_SOLVE "solve\t00", "S: 1.00[end.] 5.00;"}};
    const sandbox_text folder = sandbox_enter();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        sandbox_put(LOG, rows[i][0]);
        CU_ASSERT_EQUAL(times_log_append(LOG, &with_phases, 1, NULL, NULL), RUBIK_OK);
        ASSERT_TEXT(list_log(&(times_log_position){0}).text, rows[i][1]);
    }
    sandbox_leave(&folder);
}

static void a_line_may_be_longer_than_one_read(void) {
    const sandbox_text folder = sandbox_enter();
    text_buffer comment = {0};
    text_buffer_format(&comment, "%*s", 3 << 20, "x");
    const times_change change = {.session = "S", .solve = {.id = 1, .comment = comment.bytes}};
    CU_ASSERT_EQUAL(times_log_append(LOG, &change, 1, NULL, NULL), RUBIK_OK);
    CU_ASSERT_EQUAL(save_solve(2000, NULL), RUBIK_OK);
    times_log_position position;
    times_database *database = load(LOG, &position);
    REQUIRE(times_solve_count(database) == 2);
    CU_ASSERT_EQUAL(strlen(times_solve_at(database, 0).solve->comment), comment.length);
    times_database_destroy(database);
    text_buffer_free(&comment);
    sandbox_leave(&folder);
}

static void an_append_counts_as_seen_only_if_all_before_it_was(void) {
    const sandbox_text folder = sandbox_enter();
    const times_change change = {.session = "S", .solve = {.id = 1}};
    uint64_t seen = 0;
    times_log_position position;
    CU_ASSERT_EQUAL(times_log_append(LOG, &change, 1, &seen, NULL), RUBIK_OK);
    list_log(&position);
    CU_ASSERT_EQUAL(seen, position.offset);
    CU_ASSERT_EQUAL(save_solve(2000, NULL), RUBIK_OK);
    CU_ASSERT_EQUAL(times_log_append(LOG, &change, 1, &seen, NULL), RUBIK_OK);
    CU_ASSERT_EQUAL(seen, position.offset);
    sandbox_leave(&folder);
}

static void any_text_reads_back(void) {
    const sandbox_text folder = sandbox_enter();
    random_source random = {41};
    char texts[50][12] = {{0}};
    times_change changes[COUNT_OF(texts)];
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        for (size_t at = 0; at < i % sizeof texts[i]; at++) {
            texts[i][at] = "\t\n\r\\x09. %s\x1b\x7f"[random_below(&random, 13)];
        }
        changes[i] = (times_change){.session = "a\tb",
                                    .solve = {.id = random_next(&random),
                                              .date = INT64_MAX,
                                              .scramble = texts[i],
                                              .comment = texts[i]}};
    }
    CU_ASSERT_EQUAL(times_log_append(LOG, changes, COUNT_OF(changes), NULL, NULL), RUBIK_OK);
    times_log_position position;
    times_database *database = load(LOG, &position);
    const times_session *session = times_session_named(database, "a\tb");
    REQUIRE(session != NULL);
    REQUIRE(session->count == COUNT_OF(texts));
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ASSERT_TEXT(session->solves[i].scramble, texts[i]);
        ASSERT_TEXT(session->solves[i].comment, texts[i]);
        CU_ASSERT(session->solves[i].id == changes[i].solve.id);
        CU_ASSERT(session->solves[i].date == INT64_MAX);
    }
    times_database_destroy(database);
    sandbox_leave(&folder);
}

static void a_write_torn_anywhere_loses_only_itself(void) {
    const sandbox_text folder = sandbox_enter();
    CU_ASSERT_EQUAL(save_solve(1000, NULL), RUBIK_OK);
    const size_t first_end = strlen(sandbox_get(LOG).text) - 1;
    CU_ASSERT_EQUAL(save_solve(2000, NULL), RUBIK_OK);
    const sandbox_text whole = sandbox_get(LOG);
    for (size_t cut = 0; cut < strlen(whole.text) - 1; cut++) {
        sandbox_text torn = whole;
        torn.text[cut] = '\0';
        sandbox_put(LOG, torn.text);
        times_log_position position;
        times_database *database = load(LOG, &position);
        CU_ASSERT_EQUAL(save_solve(3000, NULL), RUBIK_OK);
        CU_ASSERT_EQUAL(times_log_read(LOG, &position, database, NULL), RUBIK_OK);
        ASSERT_TEXT(list_database(database).text,
                    cut >= first_end ? "S: 1.00[end.] 3.00[end.];" : "S: 3.00[end.];");
        CU_ASSERT(cut <= first_end + 1 ||
                  (position.damaged_count == 1 && position.first_damaged == 3));
        times_database_destroy(database);
    }
    sandbox_leave(&folder);
}

static void other_files_are_left_alone(void) {
    static const char *const rows[][2] = {{"rubik-times 4\nsolve\n", "newer version"},
                                          {"rubik-times 10\n", "newer version"},
                                          {"my notes\n", "does not start with"}};
    const sandbox_text folder = sandbox_enter();
    times_database *database = new_database();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        rubik_error error;
        sandbox_put(LOG, rows[i][0]);
        CU_ASSERT_EQUAL(times_log_read(LOG, &(times_log_position){0}, database, &error),
                        RUBIK_BAD_INPUT);
        ASSERT_CONTAINS(error.message, rows[i][1]);
        CU_ASSERT_EQUAL(save_solve(1000, &error), RUBIK_BAD_INPUT);
        ASSERT_CONTAINS(error.message, "cannot save the times in " LOG);
        ASSERT_TEXT(sandbox_get(LOG).text, rows[i][0]);
    }
    times_database_destroy(database);
    sandbox_leave(&folder);
}

static void a_full_disk_adds_nothing(void) {
    const sandbox_text folder = sandbox_enter();
    times_log_position position;
    ASSERT_TEXT(list_log(&position).text, "");
    CU_ASSERT_EQUAL(save_solve(1000, NULL), RUBIK_OK);
    const sandbox_text before = sandbox_get(LOG);
    sandbox_limit_files(strlen(before.text) + 10);
    const rubik_status status = save_solve(2000, NULL);
    sandbox_limit_files(0);
    CU_ASSERT_EQUAL(status, RUBIK_SYSTEM_ERROR);
    ASSERT_TEXT(sandbox_get(LOG).text, before.text);
    sandbox_leave(&folder);
}

enum { SOLVES_EACH = 40 };

static void *save_solves(void *context) {
    for (uint32_t i = 0; i < SOLVES_EACH; i++) {
        save_solve(*(const uint32_t *)context + i, NULL);
    }
    return NULL;
}

static void two_writers_lose_nothing_during_an_upgrade(void) {
    const sandbox_text folder = sandbox_enter();
    uint32_t firsts[] = {1000, 2000};
    sandbox_put(LOG, "rubik-times 1\n");
    pthread_t other;
    REQUIRE(pthread_create(&other, NULL, save_solves, &firsts[0]) == 0);
    CU_ASSERT_EQUAL(times_log_append(LOG, &with_phases, 1, NULL, NULL), RUBIK_OK);
    save_solves(&firsts[1]);
    pthread_join(other, NULL);
    times_log_position position;
    list_log(&position);
    CU_ASSERT(position.lines == 2 * SOLVES_EACH + 2);
    CU_ASSERT(position.damaged_count == 0);
    sandbox_leave(&folder);
}

static void reading_again_goes_on_from_the_position(void) {
    const sandbox_text folder = sandbox_enter();
    REQUIRE(save_solve(1000, NULL) == RUBIK_OK);
    times_log_position position;
    times_database_destroy(load(LOG, &position));
    REQUIRE(save_solve(2000, NULL) == RUBIK_OK);
    times_database *database = new_database();
    CU_ASSERT_EQUAL(times_log_read(LOG, &position, database, NULL), RUBIK_OK);
    ASSERT_TEXT(list_database(database).text, "S: 2.00[end.];");
    CU_ASSERT_EQUAL(position.lines, 3);

    /* A shorter file is another one, and is read from its start. */
    REQUIRE(remove(LOG) == 0);
    REQUIRE(save_solve(3000, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(times_log_read(LOG, &position, database, NULL), RUBIK_OK);
    ASSERT_TEXT(list_database(database).text, "S: 2.00[end.] 3.00[end.];");
    CU_ASSERT_EQUAL(position.lines, 2);
    times_database_destroy(database);
    sandbox_leave(&folder);
}

SUITE(TEST(format_1_stays_readable), TEST(format_2_stays_readable),
      TEST(format_3_stays_readable_and_is_written_alike),
      TEST(an_old_log_is_upgraded_only_when_it_must_be), TEST(an_upgrade_mends_a_torn_end),
      TEST(a_line_may_be_longer_than_one_read), TEST(any_text_reads_back),
      TEST(an_append_counts_as_seen_only_if_all_before_it_was),
      TEST(a_write_torn_anywhere_loses_only_itself), TEST(other_files_are_left_alone),
      TEST(a_full_disk_adds_nothing), TEST(two_writers_lose_nothing_during_an_upgrade),
      TEST(reading_again_goes_on_from_the_position))
