#include "core/base/array.h"
#include "core/base/text_buffer.h"
#include "records/import/times_export.h"
#include "records/import/times_import.h"
#include "records/times/listing.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SEVEN " 12.34 9.87[PLL skip] at last] 14.20+ DNF(13.10)[pop; \"oops\"] 1:02.50 11.11 13.45;"
#define WHOLE_EXPORT "Main:" SEVEN " 2: 4.56; Skewb: 6.78; Main (2): 2.50 2.60;"
#define HEADER "No.;Time;Comment;Scramble;Date;P.1\n"

static times_database *read_sample(const char *path) {
    times_import_reading reading;
    REQUIRE(times_import_read_file(path, NULL, (times_listener){0}, &reading, NULL) == RUBIK_OK);
    CU_ASSERT(reading.damaged_count == 0);
    CU_ASSERT(reading.unread_dates == 0);
    return reading.database;
}

static times_import_reading read_text(const char *text) {
    times_import_reading reading;
    REQUIRE(times_import_read(line_reader_of_memory(text, strlen(text)), "S", (times_listener){0},
                              &reading, NULL) == RUBIK_OK);
    return reading;
}

static void expect_database(times_database *database, const char *expected) {
    ASSERT_TEXT(list_database(database).text, expected);
    times_database_destroy(database);
}

/* Destroys the imported database, and gives the number of solves that were new. */
static size_t import(times_database *database, times_database *imported, const char *only) {
    times_change *changes = NULL;
    size_t count = 0;
    CU_ASSERT_EQUAL(times_import(database, imported, only, &changes, &count, NULL), RUBIK_OK);
    free(changes);
    times_database_destroy(imported);
    return count;
}

static void the_three_exports_agree(void) {
    expect_database(read_sample(TEST_DATA "/cstimer_list.txt"), "cstimer_list:" SEVEN);
    expect_database(read_sample(TEST_DATA "/cstimer_session.csv"), "cstimer_session:" SEVEN);
    expect_database(read_sample(TEST_DATA "/cstimer_export.txt"), WHOLE_EXPORT);
    expect_database(read_sample(TEST_DATA "/cstimer_old_export.txt"), "Old: 30.12; 2: 9.00;");
}

static void tables_as_spreadsheets_save_them(void) {
    static const char *const rows[][2] = {
        {"No.,Time,Comment,Scramble,Date\n1,12.3,\"a, b\",R U,\n,,,,\n2,\"9,87\",,F,\n",
         "S: 12.30[a, b] 9.87;"},
        {"sep=;\nMy times;;\n\n\"Scramble\";\" TIME \"\nR U;12\nF;00:01:02.5\n",
         "S: 12.00 1:02.50;"},
        {"No.\tTime\tComment\tScramble\n1\tDNF\t\tR\n", "S: DNF(0.00);"},
        {"1;12.34;;R U;;\n" HEADER "2;9.87;\"so close;F D;;\n3;8.00;;L;;\n",
         "S: 12.34 9.87[\"so close] 8.00;"},
        {HEADER "1;1.00;\"lucky\" skip;\"R\nU\";;\n2;2.00;a 5\" \"cube\";F;;\n3;3.00;;L;;\"x\" y\n",
         "S: 1.00[lucky skip] 2.00[a 5\" \"cube\"] 3.00;"},
        {"1,1.00,\"a, b\",R U\n2,2.00,\"one\r\n\r\n\"\"two\"\"\",F\n",
         "S: 1.00[a, b] 2.00[one\n\n\"two\"];"},
        {"F2L\n\n1. 3.21\n2. (DNF(4.56)) \n3. 5,00+\n", "S: 3.21 DNF(4.56) 5.00+;"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const times_import_reading reading = read_text(rows[i][0]);
        CU_ASSERT_EQUAL(reading.damaged_count, 0);
        expect_database(reading.database, rows[i][1]);
    }
}

static void dates_are_local_and_never_guessed(void) {
    REQUIRE(setenv("TZ", "XXX-2", 1) == 0);
    tzset();
    const times_import_reading reading =
        read_text(HEADER "1;1.00;;R;2025-03-01 12:00:00\n2;1.00;;R;01.03.2025 12:01\n"
                         "3;1.00;;R;01/03/2025 12:02\n4;1.00;;R;N/A\n");
    const solve_record *solves = times_session_at(reading.database, 0)->solves;
    CU_ASSERT(solves[0].date == 1740823200);
    CU_ASSERT(solves[1].date == 1740823260);
    CU_ASSERT(solves[2].date == 0);
    CU_ASSERT_EQUAL(reading.unread_dates, 1);
    times_database_destroy(reading.database);
}

static void a_name_that_is_not_utf8_is_decoded(void) {
    times_import_reading reading;
    REQUIRE(times_import_read_file(TEST_DATA "/cstimer_list.txt", "caf\xE9", (times_listener){0},
                                   &reading, NULL) == RUBIK_OK);
    expect_database(reading.database, "café:" SEVEN);
}

static void note_damage(void *context, const rubik_error *error) {
    text_buffer_format(context, "%u %s\n", error->line, error->message);
}

static void damage_is_reported_with_its_place(void) {
    static const char *const rows[][2] = {
        {HEADER "1;1.00;;R\n2;soon;;R\n", "3 \"soon\" is not a time"},
        {HEADER "1;1.00;;R\n2;1:75.00;;R\n", "3 \"1:75.00\" is not a time"},
        {HEADER "1;1.00;;\"R\n\nU\";;\n2;soon;;R\n", "5 \"soon\" is not a time"},
        {HEADER "1;1.00;;R\n2;1.00\n", "3 the row ends before its scramble"},
        {HEADER "1;1.00;;R\n2;1.00;;\"R\nU\n", "3 a quoted field is never closed"},
        {HEADER "1;1.00;;R\n2;1.00;;R U", "3 the file ends in the middle of this row"},
        {HEADER "1;1.00;;R\nSum;1.00;;;;\n", "3 the row has neither a number nor a scramble"},
        {"1. 1x.00   R\n2. 1.00   R\n", "1 \"1. 1x.00   R\" is not a solve"},
        {"1. 1.00   R\nSent from my phone\n", "2 \"Sent from my phone\" is not a solve"},
        {"{\"session1\": [[[0, 1000], \"R\"], [[500, 1], \"R\"]]}",
         "0 session1, solve 2: its penalty"},
        {"{\"session1\": [[[0, 1000], \"R\"], [[0, -5], \"R\"]]}", "its time is out of range"},
        {"{\"session1\": [7, [[0, 1000], \"R\"]]}", "session1, solve 1: it is not"},
        {"{\"session1\": \"[[\", \"session2\": [[[0, 1000], \"R\"]]}", "session1 is not a list"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        text_buffer heard = {0};
        times_import_reading reading;
        REQUIRE(times_import_read(line_reader_of_memory(rows[i][0], strlen(rows[i][0])), "S",
                                  (times_listener){note_damage, &heard}, &reading,
                                  NULL) == RUBIK_OK);
        ASSERT_CONTAINS(text_buffer_text(&heard), rows[i][1]);
        CU_ASSERT(reading.solve_count == 1);
        CU_ASSERT(reading.damaged_count == 1);
        times_database_destroy(reading.database);
        text_buffer_free(&heard);
    }
}

static void other_files_are_refused(void) {
    static const char *const rows[][2] = {
        {"", "none of csTimer's exports"},
        {"R U\nF D\n", "none of csTimer's exports"},
        {"{\"session1\": [[[0, 1", "damaged or cut short"},
        {"{\"name\": 1}", "not a csTimer export"},
        {"{\"session1\": [], \"properties\": {\"sessionData\": \"{\"}}",
         "\"properties\" are damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        times_import_reading reading;
        rubik_error error;
        CU_ASSERT_EQUAL(times_import_read(line_reader_of_memory(rows[i][0], strlen(rows[i][0])),
                                          "S", (times_listener){0}, &reading, &error),
                        RUBIK_BAD_INPUT);
        ASSERT_CONTAINS(error.message, rows[i][1]);
    }
}

static void importing_twice_adds_nothing(void) {
    const char *twins = "1. 1.00   R\n2. 1.00   R\n3. 2.00\n4. 2.00\n";
    times_database *database = new_database();
    CU_ASSERT_EQUAL(import(database, read_text(twins).database, NULL), 4);
    const uint64_t first = times_session_at(database, 0)->solves[0].id;
    CU_ASSERT(times_database_apply(database,
                                   &(times_change){.kind = TIMES_DELETE, .solve = {.id = first}}));
    CU_ASSERT_EQUAL(import(database, read_text(twins).database, NULL), 0);
    CU_ASSERT_EQUAL(import(database, read_text("1. 1.00   R\n2. 3.00   F\n").database, NULL), 1);
    /* Other solves under the same name are another session, unless that name is asked for. */
    CU_ASSERT_EQUAL(import(database, read_text("1. 4.00   D\n2. 2.00\n").database, NULL), 2);
    CU_ASSERT_EQUAL(import(database, read_text("1. 5.00   D\n").database, "S"), 1);
    expect_database(database, "S: 1.00 2.00 2.00 3.00 5.00; S (2): 4.00 2.00;");
}

static void an_export_reads_back(void) {
    times_database *database = read_sample(TEST_DATA "/cstimer_export.txt");
    const times_change own = times_new_solve(
        database, 2, true,
        (solve_record){.ms = 5678, .date = 9, .scramble = "R", .comment = "\x1bé\xE9"});
    REQUIRE(times_database_apply(database, &own));
    char *json = times_export(database, NULL);
    REQUIRE(json != NULL);
    ASSERT_CONTAINS(json, "\"session5\":[[[0,5678],\"R\",\"\\u001B\\u00E9\\uFFFD\",9]]");
    ASSERT_CONTAINS(json, "\\\"name\\\":\\\"Screen "
                          "2x2\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"222so\\\"},\\\"rank\\\":5");
    expect_database(read_text(json).database, WHOLE_EXPORT " Screen 2x2: 5.67[\x1bé�];");
    CU_ASSERT_EQUAL(import(database, read_text(json).database, NULL), 0);
    free(json);
    json = times_export(database, "Skewb");
    REQUIRE(json != NULL);
    expect_database(read_text(json).database, "Skewb: 6.78;");
    free(json);
    times_database_destroy(database);
}

SUITE(TEST(the_three_exports_agree), TEST(tables_as_spreadsheets_save_them),
      TEST(dates_are_local_and_never_guessed), TEST(damage_is_reported_with_its_place),
      TEST(a_name_that_is_not_utf8_is_decoded), TEST(other_files_are_refused),
      TEST(importing_twice_adds_nothing), TEST(an_export_reads_back))
