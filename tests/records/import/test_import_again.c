/* Importing a file again after its session has been renamed, merged or deleted. */
#include "core/base/array.h"
#include "records/import/importing.h"
#include "records/times/puzzle_type.h"
#include "support/suite.h"

#include <stdlib.h>

static void apply(times_database *database, times_change_kind kind, const char *key,
                  const char *text) {
    REQUIRE(times_database_apply(database,
                                 &(times_change){.kind = kind, .session = key, .text = text}));
}

static size_t added(times_database *database, const char *text, const char *name) {
    const import_outcome outcome = import_text(database, text, name, NULL);
    REQUIRE(outcome.status == RUBIK_OK);
    return outcome.counts.added;
}

static const struct {
    const char *text, *more;
} files[] = {
    {"12.34\n", NULL},
    {"12.34\n9.87\n", "11.00\n"},
    {"12.34\n9.87\n14.20+\n10.01\n13.13\n", "11.00\n"},
    {"1. 12.34   R U F\n2. 9.87   D L B\n", "3. 11.00   F2 U\n"},
    {"1. 12.34   R U F   @2025-03-01 10:00:00\n", "2. 11.00   F2 U   @2025-03-01 10:01:00\n"}};

static void nothing_comes_twice_and_what_is_new_follows(void) {
    static const struct {
        times_change_kind kind;
        const char *key, *text, *holder;
    } changes[] = {{TIMES_NAME, "mine", "Renamed", "Renamed"},
                   {TIMES_MERGE, "mine", "Real 3x3", "Real 3x3"},
                   {TIMES_MERGE, "Real 3x3", "mine", "mine"}};
    for (size_t i = 0; i < COUNT_OF(files) * COUNT_OF(changes); i++) {
        const size_t file = i / COUNT_OF(changes);
        const size_t change = i % COUNT_OF(changes);
        times_database *database = new_database();
        add_real_solve(database, 20000);
        added(database, files[file].text, "mine");
        add_real_solve(database, 21000);
        apply(database, changes[change].kind, changes[change].key, changes[change].text);
        add_real_solve(database, 22000);
        CU_ASSERT_EQUAL(added(database, files[file].text, "mine"), 0);

        char *export = export_text(database, NULL);
        CU_ASSERT_EQUAL(added(database, export, "export"), 0);
        free(export);
        if (files[file].more != NULL) {
            const times_session *holder = times_session_named(database, changes[change].holder);
            const size_t before = holder->count;
            const short_text longer = short_text_of("%s%s", files[file].text, files[file].more);
            CU_ASSERT_EQUAL(added(database, longer.text, "mine"), 1);
            CU_ASSERT_EQUAL(holder->count, before + 1);
            CU_ASSERT_EQUAL(added(database, longer.text, "mine"), 0);
        }
        times_database_destroy(database);
    }
}

static void a_deleted_session_stays_deleted_and_its_name_is_free(void) {
    times_database *database = new_database();
    added(database, files[3].text, "mine");
    const times_change drop = times_drop_session(database, times_session_named(database, "mine"));
    REQUIRE(times_database_apply(database, &drop));
    const short_text longer = short_text_of("%s%s", files[3].text, files[3].more);
    CU_ASSERT_EQUAL(import_text(database, longer.text, "mine", NULL).counts.deleted, 2);
    CU_ASSERT_EQUAL(added(database, longer.text, "mine"), 0);
    ASSERT_TEXT(list_database(database).text, "mine: 11.00;");
    apply(database, TIMES_REVIVE, "mine", NULL);
    ASSERT_TEXT(list_database(database).text, "mine (2): 12.34 9.87; mine: 11.00;");
    times_database_destroy(database);
}

static void a_comment_that_was_written_here_stands(void) {
    times_database *database = new_database();
    added(database, "1. 12.34[old]   R U F\n", "mine");
    const times_change comment = {
        .kind = TIMES_COMMENT, .text = "new", .solve.id = times_solve_at(database, 0).solve->id};
    REQUIRE(times_database_apply(database, &comment));
    CU_ASSERT_EQUAL(added(database, "1. DNF(12.34)[old]   R U F\n", "mine"), 0);
    ASSERT_TEXT(list_database(database).text, "mine: DNF(12.34)[new];");
    times_database_destroy(database);
}

static void big_cubes_come_in_under_their_size_and_go_out_again(void) {
    static const struct {
        const char *type;
        int size;
    } types[] = {{"444wca", 4}, {"444m", 4},  {"444bld", 4}, {"RrUu", 4},
                 {"555wca", 5}, {"5edge", 5}, {"666si", 6},  {"666p", 6},
                 {"777wca", 7}, {"888", 0},   {"r234", 0}};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        const short_text file = short_text_of(
            "{\"session1\":[[[0,95000],\"Rw U\",\"\",1700000000,[\"U' Rw'\",\"%d\",2]]],"
            "\"properties\":{\"sessionData\":\"{\\\"1\\\":{\\\"name\\\":\\\"Big\\\","
            "\\\"opt\\\":{\\\"scrType\\\":\\\"%s\\\"}}}\"}}",
            111 * types[i].size, types[i].type);
        times_database *database = new_database();
        CU_ASSERT_EQUAL(added(database, file.text, "mine"), 1);
        CU_ASSERT_EQUAL(puzzle_type_size(times_session_named(database, "Big")->puzzle),
                        types[i].size);
        char *export = export_text(database, NULL);
        ASSERT_CONTAINS(export, types[i].type);
        ASSERT_CONTAINS(export, short_text_of("[\"U' Rw'\",\"%d\",2]", 111 * types[i].size).text);
        CU_ASSERT_EQUAL(added(database, export, "export"), 0);
        free(export);
        times_database_destroy(database);
    }
}

static void no_break_spaces_do_not_hide_a_big_cube(void) {
    short_text scramble = {"U"};
    for (int i = 0; i < 30; i++) {
        short_text_add(&scramble, "\u00A0Rw\u00A0U");
    }
    CU_ASSERT_EQUAL(puzzle_type_look_of(scramble.text), LOOK_5X5);
}

SUITE(TEST(no_break_spaces_do_not_hide_a_big_cube),
      TEST(big_cubes_come_in_under_their_size_and_go_out_again),
      TEST(nothing_comes_twice_and_what_is_new_follows),
      TEST(a_deleted_session_stays_deleted_and_its_name_is_free),
      TEST(a_comment_that_was_written_here_stands))
