#include "core/base/array.h"
#include "core/base/random.h"
#include "records/import/importing.h"
#include "support/suite.h"

#include <stdlib.h>

#define MONDAY "1. 1.00   R U   @2025-03-03 10:00:00\n2. 2.00   F D   @2025-03-03 10:01:00\n"
#define TUESDAY "3. 3.00   L B   @2025-03-04 10:00:00\n4. 4.00   D R   @2025-03-04 10:01:00\n"
#define BARE_MONDAY "Date,Time\n2025-03-03 10:00:00,1.00\n2025-03-03 10:01:00,2.00\n"

typedef struct {
    const char *text, *name, *session, *zone;
} import_step;

/* Imports one after another, and the sessions that they leave. */
typedef struct {
    import_step steps[5];
    const char *solves;
} import_story;

static import_outcome take_step(times_database *database, import_step step) {
    use_zone(step.zone != NULL ? step.zone : "UTC0");
    const import_outcome outcome =
        import_text(database, step.text, step.name != NULL ? step.name : "S", step.session);
    CU_ASSERT_EQUAL(outcome.status, RUBIK_OK);
    return outcome;
}

static void expect_no_change(import_outcome outcome) {
    CU_ASSERT_EQUAL(outcome.counts.added + outcome.counts.penalties + outcome.counts.corrected +
                        outcome.counts.completed,
                    0);
}

/* Whatever a story leaves, its last file again or our own export must change nothing. */
static void expect_stories(const import_story *stories, size_t count) {
    for (const import_story *story = stories; story < stories + count; story++) {
        times_database *database = new_database();
        const import_step *step = story->steps;
        for (; step < story->steps + COUNT_OF(story->steps) && step->text != NULL; step++) {
            take_step(database, *step);
        }
        ASSERT_TEXT(list_database(database).text, story->solves);
        expect_no_change(take_step(database, step[-1]));
        char *own = export_text(database, NULL);
        expect_no_change(take_step(database, (import_step){.text = own}));
        ASSERT_TEXT(list_database(database).text, story->solves);
        free(own);
        times_database_destroy(database);
    }
}

#define IN(text_)                                                                                  \
    { .text = (text_) }
#define AS(text_, name_)                                                                           \
    { .text = (text_), .name = (name_) }
#define INTO(text_, session_)                                                                      \
    { .text = (text_), .session = (session_) }
#define AT(text_, zone_)                                                                           \
    { .text = (text_), .zone = (zone_) }

static void the_same_solves_are_not_added_again(void) {
    static const import_story stories[] = {
        {{IN(MONDAY), AT(MONDAY, "XXX+5"), AT(MONDAY, "XXX-5:45")}, "S: 1.00 2.00;"},
        {{AT(MONDAY, "XXX-14"), AT(MONDAY, "XXX+10")}, "S: 1.00 2.00;"},
        {{IN(BARE_MONDAY), AT(BARE_MONDAY, "XXX+5"), IN("1.00\n2.00\n")}, "S: 1.00 2.00;"},
        {{IN(MONDAY), AS("1. 1.00   R  U\n2. 2.00   F D\n", "copy")}, "S: 1.00 2.00;"},
        {{IN("1. 1.00 R U @2025-03-03 10:00:42\n"), IN("1. 1.00 R U @03.03.2025 10:00\n")},
         "S: 1.00;"},
        {{IN("1.00\n2.00\n"), AS("1.00\n2.00\n", "copy")}, "S: 1.00 2.00;"},
        {{IN("1.00\n"), AS("1.00\n", "copy")}, "S: 1.00;"},
        {{IN("1. 1.00 R\n2. 1.00 R\n3. 2.00\n4. 2.00\n")}, "S: 1.00 1.00 2.00 2.00;"},
        {{INTO("1.00\n2.00\n", "B"), INTO("3.00\n4.00\n", "B"), INTO("5.00\n", "B"),
          INTO("1.00\n2.00\n", "B"), AS("3.00\n4.00\n", "copy")},
         "B: 1.00 2.00 3.00 4.00 5.00;"},
        {{INTO("1.00\n", "B"), INTO(MONDAY, "B"), INTO("7.00\n", "B")}, "B: 1.00 1.00 2.00 7.00;"},
    };
    expect_stories(stories, COUNT_OF(stories));
}

static void a_grown_file_adds_its_new_solves(void) {
    static const import_story stories[] = {
        {{IN(TUESDAY), AS(MONDAY TUESDAY, "all")}, "S: 1.00 2.00 3.00 4.00;"},
        {{IN("1.00\n"), IN("1.00\n1.00\n"), AS("1.00\n1.00\n2.00\n", "later")},
         "S: 1.00 1.00 2.00;"},
        {{IN("1.00\n2.00\n3.00\n"), IN("2.00\n3.00\n4.00\n")}, "S: 1.00 2.00 3.00 4.00;"},
        {{IN("1.00\n2.00\n3.00\n4.00\n5.00\n6.00\n7.00\n"),
          IN("1.00\n2.00\n3.00\n4.00\n6.00\n7.00\n8.00\n")},
         "S: 1.00 2.00 3.00 4.00 5.00 6.00 7.00 8.00;"},
        {{IN("3.00\n4.00\n"), IN("1.00\n2.00\n3.00\n4.00\n5.00\n")},
         "S: 1.00 2.00 3.00 4.00 5.00;"},
        {{IN("1. 1.00 R\n2. 3.00 U\n"), IN("1. 1.00 R\n2. 2.00 F\n3. 3.00 U\n")},
         "S: 1.00 2.00 3.00;"},
        {{INTO("1.00\n2.00\n", "B"), INTO("7.00\n8.00\n", "B"), INTO("1.00\n2.00\n3.00\n", "B"),
          INTO("7.00\n8.00\n9.00\n", "B"), INTO("1.00\n2.00\n3.00\n4.00\n", "B")},
         "B: 1.00 2.00 7.00 8.00 3.00 9.00 4.00;"},
        {{IN(BARE_MONDAY), INTO(TUESDAY, "S"),
          AT(BARE_MONDAY "2025-03-03 10:02:00,5.00\n", "XXX+5")},
         "S: 1.00 2.00 5.00 3.00 4.00;"},
        /* Five hours east, the new solve would come before the old ones. */
        {{IN(MONDAY), AT(MONDAY "3. 3.00   L B   @2025-03-03 10:02:00\n", "XXX-5")},
         "S: 1.00 2.00 3.00;"},
    };
    expect_stories(stories, COUNT_OF(stories));
}

#define SIX "1.00\n2.00\n3.00\n4.00\n5.00\n6.00\n"
#define SIX_KEPT "S: 1.00 2.00 3.00 4.00 5.00 6.00"

static void an_edited_row_does_not_double_its_neighbours(void) {
    static const import_story stories[] = {
        {{IN(SIX), IN("1.00\n2.00\n3.00\n4.00\n5.50\n6.00\n7.00\n")}, SIX_KEPT " 5.50 7.00;"},
        {{IN(SIX), IN("1.00\n2.00\n3.00\n4.00\n6.00\n7.00\n8.00\n")}, SIX_KEPT " 7.00 8.00;"},
        {{IN(SIX), IN("1.00\n3.00\n4.00\n5.00\n6.00\n7.00\n")}, SIX_KEPT " 7.00;"},
        {{IN(SIX), AS("1.00\n2.00\n3.50\n4.00\n5.00\n6.00\n7.00\n", "T")}, SIX_KEPT " 3.50 7.00;"},
        /* Corrected rows are found again, and a new time is not taken for the one that was wrong.
         */
        {{IN(SIX "7.00\n8.00\n"), IN("1.00\n2.00\n3.00\n4.00\n5.00\n6.50\n7.50\n8.00\n")},
         SIX_KEPT " 7.00 8.00 6.50 7.50;"},
        {{IN(SIX), IN("1.00\n2.50\n3.00\n4.00\n5.00\n6.00\n7.00\n8.00\n"),
          IN("1.00\n2.50\n3.00\n4.00\n5.00\n6.00\n7.00\n8.00\n2.00\n9.00\n")},
         SIX_KEPT " 2.50 7.00 8.00 2.00 9.00;"},
        {{IN(SIX "7.00\n"), IN("1.00\n2.00\n3.00\n4.00\n6.00\n8.00\n")}, SIX_KEPT " 7.00 8.00;"},
        /* Here the 8.00 is new: nothing shows that the file ever had the other import's. */
        {{IN(SIX), INTO("7.00\n8.00\n9.00\n10.00\n11.00\n", "S"), IN(SIX "12.00\n8.00\n13.00\n")},
         SIX_KEPT " 7.00 8.00 9.00 10.00 11.00 12.00 8.00 13.00;"},
    };
    expect_stories(stories, COUNT_OF(stories));
}

/* Imports both into a new database, and gives the second's outcome. */
static import_outcome outcome_after(const char *first, const char *second) {
    times_database *database = new_database();
    take_step(database, (import_step)IN(first));
    const import_outcome outcome = take_step(database, (import_step)IN(second));
    times_database_destroy(database);
    return outcome;
}

static void a_corrected_time_is_taken_where_the_solve_is_certain(void) {
    static const char corrected[] =
        "Date,Time\n2025-03-03 10:00:00,1.00\n2025-03-03 10:01:00,2.50\n";
    static const import_story stories[] = {
        {{IN(MONDAY), IN("1. 1.50 R U @2025-03-03 10:00:00\n2. 2.00 F D @2025-03-03 10:01:00\n")},
         "S: 1.50 2.00;"},
        {{IN(BARE_MONDAY), IN(corrected)}, "S: 1.00 2.50;"},
        /* Two solves of one minute, a rival's solve, and a day that may have had several. */
        {{IN(BARE_MONDAY), IN(BARE_MONDAY "2025-03-03 10:01:00,2.50\n")}, "S: 1.00 2.00 2.50;"},
        {{IN(MONDAY), AS("1. 1.50 R U @2025-03-03 10:00:00\n", "T")}, "S: 1.00 2.00; T: 1.50;"},
        {{IN("Date,Time\n2025-03-01,1.00\n2025-03-02,2.00\n2025-03-03,3.00\n"),
          IN("Date,Time\n2025-03-01,1.00\n2025-03-02,2.00\n2025-03-03,3.00\n2025-03-03,3.50\n")},
         "S: 1.00 2.00 3.00 3.50;"},
    };
    expect_stories(stories, COUNT_OF(stories));
    const times_import_counts counts = outcome_after(BARE_MONDAY, corrected).counts;
    CU_ASSERT(counts.corrected == 1 && counts.completed == 0);
    ASSERT_TEXT(counts.first_correction.text, "2.00 to 2.50 (solve 2 of the file's \"S\")");
}

static void other_changes_at_the_source_are_said(void) {
    static const char *const rows[][3] = {
        {SIX, "1.00\n2.00\n3.00\n4.00\n6.00\n", "both times (1, first 5.00, solve 5 of \"S\")"},
        {SIX, "1.00\n2.00\n3.00\n4.00\n6.00\n", "by their time and place alone (1)"},
        {SIX, "1.00\n2.00\n3.00\n4.00\n5.00\n6.50\n", "(1, first 6.00, solve 6 of"},
        {SIX, "1.50\n2.00\n3.00\n4.00\n5.00\n6.00\n", "(1, first 1.00, solve 1 of"},
        {MONDAY TUESDAY, MONDAY "4. 4.00 D R @2025-03-04 10:01:00\n", "(1, first 3.00, solve 3 of"},
        {"1. 1.00[old] R U\n", "1. 1.00[new] R U\n",
         "comments were replaced by the file's (1, first at solve 1"},
        {"Session,Time\nA,1.00\nA,2.00\n", "Session,Time\nB,1.00\nB,2.00\n",
         "the file's \"B\" is the session that you call \"A\""},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_CONTAINS(outcome_after(rows[i][0], rows[i][1]).said.text, rows[i][2]);
    }
    ASSERT_TEXT(outcome_after(MONDAY TUESDAY, MONDAY).said.text, "");
    ASSERT_TEXT(outcome_after(SIX, "3.00\n4.00\n5.00\n6.00\n7.00\n").said.text, "");
    const import_story comment = {
        {IN("1. 1.00[old] R U\n"), IN("1. 1.00[new] R U\n"), IN("1. 1.00 R U\n")}, "S: 1.00[new];"};
    expect_stories(&comment, 1);
}

static void different_solves_with_equal_times_are_all_kept(void) {
    static const import_story stories[] = {
        {{INTO("1.00\n2.00\n", "B"), INTO("1.00\n3.00\n", "B"), INTO("3.00\n4.00\n", "B"),
          INTO("4.00\n", "B")},
         "B: 1.00 2.00 1.00 3.00 3.00 4.00 4.00;"},
        {{IN("1.00\n2.00\n3.00\n"), AS("1.00\n2.00\n4.00\n", "T")},
         "S: 1.00 2.00 3.00; T: 1.00 2.00 4.00;"},
        {{IN("1.00\n"), AS("1.00\n2.00\n", "T")}, "S: 1.00; T: 1.00 2.00;"},
        {{IN("1. 1.00 R\n2. 2.00 U\n"), IN("1. 1.00 F\n2. 2.00 D\n")},
         "S: 1.00 2.00; S (2): 1.00 2.00;"},
        {{IN(MONDAY),
          INTO("1. 1.00   R U   @2025-03-04 10:00:00\n2. 2.00   F D   @2025-03-04 10:01:00\n",
               "S")},
         "S: 1.00 2.00 1.00 2.00;"},
        {{IN("Date,Time\n2025-03-03,1.00\n2025-03-03,2.00\n"),
          INTO("Date,Time\n2025-03-03,3.00\n2025-03-03,1.00\n2025-03-03,4.00\n", "S")},
         "S: 1.00 2.00 3.00 1.00 4.00;"},
        {{IN("1. 1.00 R U\n2. 2.00 R U\n"), INTO("1. 3.00 R U\n2. 1.00 R U\n3. 4.00 R U\n", "S")},
         "S: 1.00 2.00 3.00 1.00 4.00;"},
    };
    expect_stories(stories, COUNT_OF(stories));
}

/* Whole seconds from 12 to 17 have many short runs in common. */
static void long_lists_share_nothing_by_chance(void) {
    times_database *database = new_database();
    random_source random = {7};
    text_buffer lists[2] = {{0}};
    for (size_t i = 0; i < 6000; i++) {
        text_buffer_format(&lists[i % 2], "%u\n", 12 + random_below(&random, 6));
    }
    for (size_t i = 0; i < 4; i++) {
        const import_outcome outcome = import_text(database, lists[i % 2].bytes, "S", "S");
        CU_ASSERT_EQUAL(outcome.counts.added, i < 2 ? 3000 : 0);
    }
    text_buffer_free(&lists[0]);
    text_buffer_free(&lists[1]);
    times_database_destroy(database);
}

static void one_shared_solve_chooses_no_session(void) {
    static const import_story stories[] = {
        {{IN(MONDAY), AS("1. 2.00   F D   @2025-03-03 10:01:00\n" TUESDAY, "T")},
         "S: 1.00 2.00; T: 3.00 4.00;"},
        {{IN(MONDAY), INTO(MONDAY TUESDAY, "T")}, "S: 1.00 2.00; T: 3.00 4.00;"},
        {{IN(MONDAY), INTO("{\"session1\": [[[0, 1000], \"R U\"], [[0, 5000], \"B\"]]}", "T")},
         "S: 1.00 2.00; T: 5.00;"},
        {{INTO("{\"session1\": [[[0, 1000], \"R\"]], \"session2\": [[[0, 2000], \"U\"]]}", "2")},
         "2: 2.00;"},
    };
    expect_stories(stories, COUNT_OF(stories));

    times_database *database = new_database();
    take_step(database, (import_step)IN(MONDAY));
    ASSERT_CONTAINS(import_text(database, MONDAY, "S", "T").said.text,
                    "stay there, and were not added again (2, first in \"S\")");
    ASSERT_CONTAINS(import_text(database, "Event,Time\n2x2,4.56\n", "T", "S").said.text,
                    "\"S\" is for the 3x3, and these solves are the 2x2's");
    ASSERT_CONTAINS(import_text(database, "Session,Time\nA,4.56\nB,5.67\n", "T", "C").said.text,
                    "the sessions are \"A\", \"B\"");
    ASSERT_TEXT(list_database(database).text, "S: 1.00 2.00;");
    times_database_destroy(database);
}

static void a_changed_penalty_is_taken(void) {
    static const import_story stories[] = {
        {{IN(MONDAY), AT("1. DNF(1.00)   R U   @2025-03-03 10:00:00\n2. 4.00+   F D\n", "XXX+5")},
         "S: DNF(1.00) 4.00+;"},
        {{IN("1. DNF(1.00) R U\n"), IN("1. 1.00 R U\n")}, "S: 1.00;"},
        {{IN(MONDAY), IN("1. DNF   R U\n")}, "S: DNF(1.00) 2.00;"},
        {{IN("1. DNF   R U\n"), IN("1. 1.00   R U\n")}, "S: 1.00;"},
        {{IN("1.00\n2.00\n3.00\n"), IN("1.00\nDNF\n5.00+\n")}, "S: 1.00 DNF(2.00) 5.00+;"},
        {{IN(BARE_MONDAY), IN("Date,Time\n2025-03-03 10:01:00,DNF\n")}, "S: 1.00 DNF(2.00);"},
        /* Twisty Timer's export for other timers does not mark a +2. */
        {{IN("1. 3.00+ R U @2025-03-03 10:00:00\n"),
          IN("\"3.00\";\"R U\";\"2025-03-03T10:00:00Z\"\n")},
         "S: 3.00+;"},
    };
    expect_stories(stories, COUNT_OF(stories));
}

static void what_the_user_did_here_stands(void) {
    times_database *database = new_database();
    take_step(database, (import_step)IN(MONDAY));
    const solve_record *solves = times_session_at(database, 0)->solves;
    const times_change changes[] = {
        {.kind = TIMES_DELETE, .solve = {.id = solves[0].id}},
        {.kind = TIMES_PENALTY, .solve = {.id = solves[1].id, .penalty = PENALTY_DNF}}};
    REQUIRE(times_database_apply(database, &changes[0]));
    REQUIRE(times_database_apply(database, &changes[1]));
    const import_outcome outcome = take_step(database, (import_step)AT(MONDAY, "XXX+5"));
    expect_no_change(outcome);
    CU_ASSERT_EQUAL(outcome.counts.deleted, 1);
    ASSERT_CONTAINS(outcome.said.text, "penalties that you set here were kept");
    ASSERT_TEXT(list_database(database).text, "S: DNF(2.00);");
    CU_ASSERT_EQUAL(take_step(database, (import_step)IN("2. 4.00+   F D\n")).counts.penalties, 1);
    ASSERT_TEXT(list_database(database).text, "S: 4.00+;");
    times_database_destroy(database);
}

static void deleted_times_do_not_hide_their_neighbours(void) {
    const import_step list = IN("1.00\n2.00\n3.00\n4.00\n5.00\n6.00\n7.00\n");
    times_database *database = new_database();
    take_step(database, list);
    for (uint32_t order = 1; order < 7; order += 2) {
        const times_change change = {.kind = TIMES_DELETE,
                                     .solve = *times_solve_at(database, order).solve};
        REQUIRE(times_database_apply(database, &change));
    }
    char *own = export_text(database, NULL);
    expect_no_change(take_step(database, (import_step){.text = own}));
    CU_ASSERT_EQUAL(take_step(database, list).counts.deleted, 3);
    ASSERT_TEXT(list_database(database).text, "S: 1.00 3.00 5.00 7.00;");
    free(own);
    times_database_destroy(database);
}

/* These are as release 1.0 stored them. */
static void an_old_misreading_is_corrected(void) {
    static const solve_record old[] = {{.id = 1, .ms = 14200000, .scramble = "F2 R' D"},
                                       {.id = 2, .ms = 12340000, .scramble = "R U2 F'"},
                                       {.id = 3, .ms = 9870000, .scramble = "D' L B2"},
                                       {.id = 4, .ms = 13100, .scramble = "DNF U L2 B"}};
    times_database *database = new_database();
    for (size_t i = 0; i < COUNT_OF(old); i++) {
        REQUIRE(times_database_apply(database, &(times_change){.session = "old", .solve = old[i]}));
    }
    CU_ASSERT_EQUAL(import_sample(database, TEST_DATA "/timers/cubeast.csv").counts.added, 0);
    ASSERT_TEXT(list_database(database).text, "old: 12.34[fine, fast] 9.87 14.20+ DNF(13.10);");
    ASSERT_TEXT(times_session_at(database, 0)->solves[0].phases, "2000 9000");
    ASSERT_TEXT(times_session_at(database, 0)->solves[3].scramble, "U L2 B");
    times_database_destroy(database);
}

static void an_old_import_with_the_newest_first_is_known(void) {
    times_database *database = new_database();
    for (uint32_t seconds = 3; seconds > 0; seconds--) {
        const times_change old = {
            .session = "S", .solve = {.id = seconds, .ms = seconds * 1000, .scramble = "NaN"}};
        REQUIRE(times_database_apply(database, &old));
    }
    take_step(database, (import_step)IN("timestamp,time,scramble\n2025-03-03,3.00,NaN\n2025-03-02,"
                                        "2.00,NaN\n2025-03-01,1.00,NaN\n"));
    ASSERT_TEXT(list_database(database).text, "S: 1.00 2.00 3.00;");
    times_database_destroy(database);
}

/* The export has this part, and is the same once it has been imported elsewhere. */
static void expect_export(times_database *database, const char *part) {
    char *json = export_text(database, NULL);
    ASSERT_CONTAINS(json, part);
    times_database *other = new_database();
    take_step(other, (import_step){.text = json});
    char *again = export_text(other, NULL);
    ASSERT_TEXT(again, json);
    free(again);
    free(json);
    times_database_destroy(other);
    times_database_destroy(database);
}

static void phases_and_moves_travel(void) {
    static const char *const rows[][2] = {
        {"1. 12.34=2.00+7.00+3.34   R\n", "[[0,12340,9000,2000],\"R\",\"\"]"},
        {"P.2,Time,P.1\n10.34,12.34,2.00\n", "[[0,12340,2000],"},
        {"1. 1:04.50+=2.00+1:00.50\n", "[[2000,62500,2000],"},
        {"No.;Time;Comment;Scramble;Date;P.1;P.2;P.3\n1;12.34;;R;;2.00;10.34;\n2;9.87;;U;;9.87;;\n",
         "[[0,12340,2000],\"R\",\"\"],[[0,9870],"},
        {"{\"session1\": [[[-1, 9000, 5000, 0], \"R\", \"\", 5, [\"R@0\", \"333\", 1], {\"a\": "
         "1.5}]]}",
         "[[-1,9000,5000,0],\"R\",\"\",5,[\"R@0\",\"333\",1],{\"a\":1.5}]"},
        {"{\"session1\": [[[0, 9000], \"R\", \"\", null, [\"R U\", \"222\", 0]]]}",
         "\"\",0,[\"R U\",\"222\",0]]"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        times_database *database = new_database();
        take_step(database, (import_step){.text = rows[i][0]});
        expect_export(database, rows[i][1]);
    }
    static const char *const samples[][2] = {
        {TEST_DATA "/timers/cubeast.csv",
         "[[0,12340,9000,2000],\"R U2 F'\",\"fine, fast\",1740823200,[\"F@0 U@2000 U@9000 "
         "R'@12340\",\"333\",3]]"},
        {TEST_DATA "/timers/nanotimer.csv", "[[0,12340,9000,2000],"},
        {TEST_DATA "/cstimer_export.txt", "1740824100,[\"R@0 U@90\",\"333\"]]"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        times_database *database = new_database();
        import_sample(database, samples[i][0]);
        expect_export(database, samples[i][1]);
    }
}

static void our_own_solves_read_back(void) {
    times_database *database = new_database();
    add_real_solve(database, 9000);
    const times_change own = times_new_solve(database, 2, true,
                                             (solve_record){.ms = 5678,
                                                            .date = 9,
                                                            .scramble = "R",
                                                            .comment = "\x1bé\xE9",
                                                            .moves = "y R'",
                                                            .move_count = 1});
    REQUIRE(times_database_apply(database, &own));
    char *json = export_text(database, NULL);
    ASSERT_TEXT(json,
                "{\"session1\":[[[0,9000],\"R U\",\"\"]],"
                "\"session2\":[[[0,5678],\"R\",\"\\u001B\\u00E9\\uFFFD\",9,[\"y R'\",\"222\",1]]],"
                "\"properties\":{\"sessionData\":\"{"
                "\\\"1\\\":{\\\"name\\\":\\\"Real "
                "3x3\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"333\\\"},\\\"rank\\\":1},"
                "\\\"2\\\":{\\\"name\\\":\\\"Screen "
                "2x2\\\",\\\"opt\\\":{\\\"scrType\\\":\\\"222so\\\"},\\\"rank\\\":2}"
                "}\",\"sessionN\":2}}\n");
    expect_no_change(take_step(database, (import_step){.text = json}));
    free(json);

    json = export_text(database, "Screen 2x2");
    times_database *other = new_database();
    CU_ASSERT_EQUAL(take_step(other, (import_step){.text = json}).counts.added, 1);
    ASSERT_TEXT(times_session_at(other, 0)->solves[0].moves, "y R'");
    CU_ASSERT_EQUAL(times_session_at(other, 0)->solves[0].move_count, 1);
    free(json);
    times_database_destroy(other);
    times_database_destroy(database);
}

SUITE(TEST(the_same_solves_are_not_added_again), TEST(a_grown_file_adds_its_new_solves),
      TEST(an_edited_row_does_not_double_its_neighbours),
      TEST(a_corrected_time_is_taken_where_the_solve_is_certain),
      TEST(other_changes_at_the_source_are_said),
      TEST(different_solves_with_equal_times_are_all_kept),
      TEST(long_lists_share_nothing_by_chance), TEST(one_shared_solve_chooses_no_session),
      TEST(a_changed_penalty_is_taken), TEST(what_the_user_did_here_stands),
      TEST(deleted_times_do_not_hide_their_neighbours), TEST(an_old_misreading_is_corrected),
      TEST(an_old_import_with_the_newest_first_is_known), TEST(phases_and_moves_travel),
      TEST(our_own_solves_read_back))
