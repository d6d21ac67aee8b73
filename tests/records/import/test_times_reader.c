#include "core/base/array.h"
#include "records/import/importing.h"
#include "records/import/solve_reader.h"
#include "support/suite.h"

#define FOUR " 12.34[fine, fast] 9.87 14.20+ DNF(13.10);"
#define FIVE " 12.34 9.87[PLL skip] at last] 14.20+ DNF(13.10)[pop; \"oops\"] 1:02.50"
#define HEADER "No.;Time;Comment;Scramble;Date;P.1\n"
#define FULL "R U2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B' R U"
#define TEN_O_CLOCK 1740823200 /* on 2025-03-01, in UTC */

/* A text, the solves that it has, and a part of what is said about it: "" for nothing. */
typedef struct {
    const char *text, *solves, *said;
} reading;

static void expect_reading(times_database *database, import_outcome outcome, reading expected) {
    ASSERT_TEXT(list_database(database).text, expected.solves);
    if (expected.said[0] == '\0') {
        ASSERT_TEXT(outcome.said.text, "");
    } else {
        ASSERT_CONTAINS(outcome.said.text, expected.said);
    }
    CU_ASSERT_EQUAL(outcome.status, expected.solves[0] != '\0' ? RUBIK_OK : RUBIK_BAD_INPUT);
    times_database_destroy(database);
}

static void expect_readings(const reading *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        times_database *database = new_database();
        expect_reading(database, import_text(database, rows[i].text, "S", NULL), rows[i]);
    }
}

static void each_timers_export(void) {
    static const reading rows[] = {
        {"cstimer_list.txt", "cstimer_list:" FIVE " 13.45; cstimer_list (Megaminx): 11.11;",
         "a session for that puzzle (1)"},
        {"cstimer_session.csv",
         "cstimer_session:" FIVE " 13.45; cstimer_session (Megaminx): 11.11;",
         "a session for that puzzle (1)"},
        {"cstimer_export.txt",
         "Main:" FIVE " 11.11 13.45; 2: 4.56; Skewb: 6.78; Main (2): 2.50 2.60;",
         "left in it, as the file has them (1, first in \"Main\")"},
        {"cstimer_old_export.txt", "Old: 30.12; 2: 9.00;", ""},
        {"timers/cubeast.csv", "Main:" FOUR, ""},
        {"timers/cubedesk.json", "Main (3x3):" FOUR " Main (Pyraminx): 8.19;", ""},
        {"timers/cubetime.json", "Main:" FOUR " Small: 4.56;", ""},
        {"timers/nanotimer.csv",
         "Main (3x3): 12.34[fine, fast] 9.87 14.20+ DNF(0.00); Main (2x2): 4.56[\"lucky\"];", ""},
        {"timers/prisma.txt", "prisma: 12.34 9.87 14.20+ DNF(13.10);", ""},
        {"timers/twisty_backup.txt", "Main (3x3):" FOUR " Main (2x2): 4.56; Evenings: 45.67;",
         "the penalty 10"},
        {"timers/twisty_other.txt", "twisty_other: 12.34 9.87 14.20 DNF(13.10);", ""},
        {"timers/spreadsheet.csv", "spreadsheet:" FOUR, "was added to it"},
        {"timers/list.txt", "list: 12.34 9.87 14.20+ DNF(13.10);", ""},
    };
    use_zone("UTC0");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        times_database *database = new_database();
        const import_outcome outcome =
            import_sample(database, short_text_of(TEST_DATA "/%s", rows[i].text).text);
        const int64_t date =
            outcome.counts.added > 0 ? times_session_at(database, 0)->solves[0].date : -1;
        const bool is_dateless =
            strstr(rows[i].text, "old") != NULL || strstr(rows[i].text, "/list") != NULL;
        CU_ASSERT_EQUAL(date, is_dateless ? 0 : TEN_O_CLOCK);
        expect_reading(database, outcome, rows[i]);
    }
}

static void tables_as_spreadsheets_save_them(void) {
    static const reading rows[] = {
        {"No.,Time,Comment,Scramble,Date\n1,12.3,\"a, b\",R U,\n,,,,\n2,\"9,87\",,F,\n",
         "S: 12.30[a, b] 9.87;", ""},
        {"sep=;\nMy times;;\n\n\"Scramble\";\" TIME \"\nR U;12\nF;00:01:02.5\n",
         "S: 12.00 1:02.50;", ""},
        {"No.\tTime\tComment\tScramble\n1\tDNF\t\tR\n", "S: DNF(0.00);", ""},
        {"1;12.34;;R U;;\n" HEADER "2;9.87;\"so close;F D;;\n3;8.00;;L;;\n",
         "S: 12.34 9.87[\"so close] 8.00;", ""},
        {HEADER "1;1.00;\"lucky\" skip;\"R\nU\";;\n2;2.00;a 5\" \"cube\";F;;\n3;3.00;;L;;\n",
         "S: 1.00[lucky skip] 2.00[a 5\" \"cube\"] 3.00;", ""},
        {"1,1.00,\"a, b\",R U\n2,2.00,\"one\r\n\r\n\"\"two\"\"\",F\n",
         "S: 1.00[a, b] 2.00[one\n\n\"two\"];", ""},
        {"No.,Time\n1,12.34\n2,0.00\n", "S: 12.34 0.00;", ""},
        {"id,time,ao5,ao12\n1,14.20,0,0\n2,9.60,0,0\n", "S: 14.20 9.60;", ""},
        {"| # | Time |\n|---|---:|\n| 1 | 12.34 |\n| 2 | 9.87 |\n", "S: 12.34 9.87;", ""},
        {"Nr;Zeit;Datum\n1;12,34;01.03.2025\n", "S: 12.34;", ""},
        {"Time,Note\n12.34,a\nNote,Time\nb,9.87\n", "S: 12.34[a] 9.87[b];", ""},
        {"Day,Solve 1,Solve 2,Solve 3,Average\n2025-03-01,12.34,DNF,9.87,1\n2025-03-02,8.00,,,\n",
         "S: 12.34 DNF(0.00) 9.87 8.00;", ""},
        {"Event,Time\n3x3,12.34\n2x2x2,4.56\n333,9.87\n", "S (3x3): 12.34 9.87; S (2x2): 4.56;",
         ""},
        {"Time,Player\n12.34,A\n9.87,B\n", "S: 12.34 9.87;",
         "the results are wrong if one holds penalties or times: \"Player\""},
        {"Date,3x3,2x2\n2025-03-01,12.34,4.56\n2025-03-02,,DNF\n",
         "S (3x3): 12.34; S (2x2): 4.56 DNF(0.00);", ""},
        {"1;12.34;;;;\n2;9.87;;R U;;\n", "S: 12.34 9.87;", ""},
        {"1,14.20,0,0\n2,9.60,0,0\n3,15.10,12.97,0\n", "S: 14.20 9.60 15.10;",
         "read from column 2"},
        {"When,Got\n2025-03-02,9.87\n2025-03-01,12.34\n", "S: 12.34 9.87;", "column \"Got\""},
        {"12.34,DNF\n9.87,\n", "S: DNF(12.34) 9.87;", "column 1"},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void a_footer_is_no_damage(void) {
    times_database *database = new_database();
    const reading footer = {"No.,Time\n1,1.00\n2,3.00\n,\nAverage,2.00\nBest,1.00\n",
                            "S: 1.00 3.00;",
                            "sum up the others are no solves (2, first on line 5)"};
    const import_outcome outcome = import_text(database, footer.text, "S", NULL);
    CU_ASSERT_EQUAL(outcome.left_out, 0);
    expect_reading(database, outcome, footer);
}

static void penalties_wherever_they_are_written(void) {
    static const reading rows[] = {
        {"No.,Time,Penalty,Scramble\n1,12.74,DNF,R U\n2,21.68,,F D\n", "S: DNF(12.74) 21.68;", ""},
        {"Time,Penalty\n12.00,+2\n14.00+,+2\n", "S: 14.00+ 14.00+;", "added to it"},
        {"Time,DNF,+2\n12.00,yes,\n,TRUE,\n9.00,,x\n8.00,0,0\n",
         "S: DNF(12.00) DNF(0.00) 11.00+ 8.00;", "added to it"},
        {"Time,Result\n12.00,14.00\n9.00,DNF\n8.00,8.00\n7.00,OK\n",
         "S: 14.00+ DNF(9.00) 8.00 7.00;", ""},
        {"Raw time,Time,Penalty\n12.00,14.00,+2\n", "S: 14.00+;", ""},
        {"Time,Penalty\n12.00,maybe\n9.00,\n", "S: 9.00;", "line 2: \"maybe\" is not a penalty"},
        {"Time,Oops\n12.00,OK\n9.00,+2\n8.00,dnf\n7.00,\n", "S: 12.00 11.00+ DNF(8.00) 7.00;",
         "penalties were read from column \"Oops\""},
        {"Time,Notes\n12.00,\n9.00,DNF\n", "S: 12.00 DNF(9.00)[DNF];", "column \"Notes\""},
        {"Time,Notes\n12.00,fine\n9.00,DNF\n", "S: 12.00[fine] 9.00[DNF];",
         "say only DNF or +2 were not taken"},
        {"Time,Rival\n12.00,11.00\n9.00,DNF\n", "S: 12.00 9.00;", "times: \"Rival\""},
        {"Time,Ao5\n12.00,\n9.00,DNF\n", "S: 12.00 9.00;", ""},
        {"Время;Штраф;Комментарий\n12,34;DNF;поп\n", "S: DNF(12.34)[поп];", ""},
        {"成绩,惩罚,备注\n12.34,DNF,跳\n", "S: DNF(12.34)[跳];", ""},
        {"Time,Late start\n12.00,yes\n", "S: 12.00;", "\"Late start\""},
        {"1. 9.14 DNF R U\n2. 8.00 (DNF)\n3. 7.00 R U DNF\n", "S: DNF(9.14) DNF(8.00) DNF(7.00);",
         ""},
        {"1. 9.14 +2 R U\n2. 8.00+2\n3. 7.00 (+2)\n", "S: 11.14+ 10.00+ 9.00+;", "added to it"},
        {"9.14 DNF\n8.00 +2\nDNF (7.00)\n", "S: DNF(9.14) 10.00+ DNF(7.00);", "added to it"},
        {"time,timer_time,one_turn_away_two_second_penalty,inspection_two_second_penalty\n"
         "14000,10000,true,true\n10000,10000,false,true\n",
         "S: 14.00+ 12.00+;", ""},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void peoples_own_lists(void) {
    static const reading rows[] = {
        {"F2L\n\n1. 3.21\n2. (DNF(4.56)) \n3. 5,00+\n", "S: 3.21 DNF(4.56) 5.00+;", ""},
        {"1) 12.34 R U\n2) 9.87s\n", "S: 12.34 9.87;", ""},
        {"Average of 5\n13.81, 19.31, (24.60), DNF, (1:11.27)\n",
         "S: 13.81 19.31 24.60 DNF(0.00) 1:11.27;", ""},
        {"12.34,13,9.87", "S: 12.34 13.00 9.87;", ""},
        {"12.34; 0.00\t9.87 8.00 // warm\n", "S: 12.34 0.00 9.87 8.00;", ""},
        {"1.00, 2.00\n3.00, 4.00\n", "S: 1.00 2.00 3.00 4.00;", "each was read as a solve"},
        {"1 12.34\n2 9.87\n", "S: 12.34 9.87;", ""},
        {"3x3 times\n2025-03-02\n9.87\n2025-03-01: 12.34 11.00\n", "S: 12.34 11.00 9.87;", ""},
        {"12.34 R U F\n9.87 D L\n", "S: 12.34 9.87;", ""},
        {"Best: 9.87\nMonday: 12.34, 9.87\nSolve 3: 8.00 (PB)\n", "S: 12.34 9.87 8.00[PB];", ""},
        {"Mean: 9.00\n\nTime List:\n12.34, 13.10[skip, lucky], (9.87[PB]), 11.50\n",
         "S: 12.34 13.10[skip, lucky] 9.87[PB] 11.50;", ""},
        {"Ao5: 2.00 = 2.00, (1.00), (DNF)\n", "S: 2.00 1.00 DNF(0.00);", ""},
        {"12.34，9.87、8.00\n", "S: 12.34 9.87 8.00;", ""},
        {"Time (ms)\n900\n", "S: 0.90;", ""},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void two_readings_are_settled_or_refused(void) {
    static const reading rows[] = {
        {"12340\n9870\n", "S: 12.34 9.87;", "read as milliseconds"},
        {"Time,Scramble\n102464,R U\n12340.0,F\n", "S: 1:42.46 12.34;", "read as milliseconds"},
        {"No;Time (ms)\n1;102,464\n2;9.870\n3;12340.5\n", "S: 1:42.46 9.87 12.34;", ""},
        {"12\n61\n", "S: 12.00 1:01.00;", "read as seconds"},
        {"No,Time (s)\n1,1234\n", "S: 20:34.00;", ""},
        {"1234\n1187\n", "", "1234 may be seconds, hundredths or milliseconds"},
        {"12.34\n12340\n9.87\n", "S: 12.34 9.87;", "line 2: 12340 may be seconds"},
        {"12,34\n13,45\n14,5\n", "S: 12.34 13.45 14.50;", "decimal point"},
        {"12,34, 9,87\n", "S: 12.34 9.87;", "decimal point"},
        {"12,34\n", "", "one time with a decimal comma, or two times"},
        {"12,34,13,45\n", "", "whole seconds between commas, or times with decimal commas"},
        {"12.34 DNF 13.45\n", "", "a DNF may be a solve, or the penalty"},
        {"No,Time\n1,12,34\n2,9.87\n", "S: 9.87;", "line 2: the row has 3 fields"},
        {"Date,Time\n2025-03-01,10:15:00\n", "", "10:15:00 may be a time of day or a solve"},
        {"Date,Time,Duration\n2025-03-01,10:16:00,9.87\n2025-03-01,10:15:00,12.34\n",
         "S: 12.34 9.87;", ""},
        {"Date,Time,Solve\n2025-03-01,10:15:00,12.34\n", "S: 12.34;", ""},
        {"12.34\n10:15:00\n9.87\n", "S: 12.34 9.87;", "line 2: 10:15:00 may be a time of day"},
        {"58:00.00\n1:00:00\n", "S: 58:00.00 1:00:00.00;", "not as times of day"},
        {"Date,Time\n02/01/2024,2.00\n01/02/2024,3.00\n13/12/2023,1.00\n", "S: 1.00 2.00 3.00;",
         "the day first"},
        {"Date,Time\n02/01/2024,3.00\n01/02/2024,2.00\n12/13/2023,1.00\n", "S: 1.00 2.00 3.00;",
         "the month first"},
        {"Date,Time\n01/05/2024,1.00\n01/09/2024,2.00\n02/03/2024,3.00\n", "S: 1.00 2.00 3.00;",
         "the month first"},
        {"Date,Time\n01/03/2024,2.00\n01/02/2024,1.00\n", "S: 1.00 2.00;",
         "the day or the month first"},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void dates_in_many_forms(void) {
    static const struct {
        const char *text;
        int after_ten;
    } rows[] = {{"2025-03-01 12:00:00", 0},
                {"01.03.2025 12:01", 60},
                {"2025/3/1", -12 * 3600},
                {"2025-03-01 10:00:07 UTC", 7},
                {"2025-03-01T04:30:00.250-05:30", 0},
                {"2025-03-01 11:00:00 +0100", 0},
                {"Mar 1 2025 - 12:00:00", 0},
                {"March 1st, 2025 at 12:00\xE2\x80\xAFPM", 0},
                {"1-Mar-25 12:00 AM", -12 * 3600},
                {"Sat Mar 01 2025 11:00:00 GMT+0100 (CET)", 0},
                {"2025年3月1日 12:00", 0},
                {"2024-02-29 10:00:00Z", -366 * 86400},
                {"1740823200", 0},
                {"1740823200999", 0}};
    use_zone("XXX-2");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        CU_ASSERT_EQUAL(written_date_of_field(cursor_of(rows[i].text)).seconds,
                        TEN_O_CLOCK + rows[i].after_ten);
    }
    use_zone("EST5EDT,M3.2.0,M11.1.0"); /* the clocks went forward at 2 on that day */
    CU_ASSERT_EQUAL(written_date_read(cursor_of("2025-03-09 03:00")).seconds -
                        written_date_read(cursor_of("2025-03-09 01:59")).seconds,
                    60);
    use_zone("XXX-2");
    static const char *const unread[] = {"2025-02-29", "2025-03-01 25:00",    "45717", "1. 12.34",
                                         "soon",       "2025-03-01 10:00 CET"};
    for (size_t i = 0; i < COUNT_OF(unread); i++) {
        CU_ASSERT_EQUAL(written_date_of_field(cursor_of(unread[i])).traits, DATE_UNREAD);
    }
    CU_ASSERT_EQUAL(written_date_of_field(cursor_of("N/A")).traits, 0);
    CU_ASSERT_EQUAL(written_date_of_day_count(cursor_of("45717.5")).seconds, TEN_O_CLOCK);
}

static void solves_are_in_the_order_that_they_were_made(void) {
    static const reading rows[] = {
        {"Date,Time\n2025-03-02,4.00\n2025-03-02,3.00\n2025-03-01,2.00\n2025-03-01,1.00\n",
         "S: 1.00 2.00 3.00 4.00;", ""},
        {"Date,Time\n,1.00\n2025-03-01,2.00\n,3.00\n2025-03-02,4.00\nsoon,5.00\n",
         "S: 1.00 2.00 3.00 4.00 5.00;", "without their dates, which are not like"},
        {"Day,Solve 1,Solve 2\n2025-03-02,3.00,4.00\n2025-03-01,1.00,2.00\n",
         "S: 1.00 2.00 3.00 4.00;", ""},
        {"3. 3.00\n2. 2.00\n1. 1.00\n", "S: 1.00 2.00 3.00;", ""},
        {"1. 1.00\n3. 2.00\n2. 3.00\n", "S: 1.00 2.00 3.00;", "the file's order was kept"},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void puzzles_are_told_by_their_scrambles(void) {
    static const reading rows[] = {
        {"1. 1.00 " FULL
         "\n2. 2.00 R U2 F' R2 U F R' U2 F\n3. 3.00 (1,0)/ (-3,3)/\n4. 4.00\n5. 5.00 " FULL "\n"
         "6. 6.00 UR1+ DL2- ALL3+ y2\n7. 7.00 R U L' B R' U B' L u\n8. 8.00 " FULL " Rw " FULL "\n",
         "S: 1.00 4.00 5.00; S (2x2): 2.00; S (Square-1): 3.00; S (Clock): 6.00; S (Pyraminx): "
         "7.00; S (4x4): 8.00;",
         "(5)"},
        {"1. 1.00 R U2 F' D2 U F R' U2 F\n2. 2.00 R U2 F' R2 U F R' U2 F\n", "S: 1.00 2.00;", ""},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void damage_is_reported_with_its_place(void) {
    static const reading rows[] = {
        {HEADER "1;1.00;;R\n2;soon;;R\n", "S: 1.00;",
         "1 row was left out: line 3: \"soon\" is not a time"},
        {HEADER "1;1.00;;R\n2;1:75.00;;R\n3;;;R\n4;?;;R\n", "S: 1.00;",
         "DNF(13.10); also line 4, 5"},
        {HEADER "1;1.00;;\"R\n\nU\";;\n2;soon;;R\n", "S: 1.00;", "5: \"soon\" is not a time"},
        {HEADER "1;1.00;;R\n2;1.00\n", "S: 1.00;", "3: the row ends before its scramble"},
        {HEADER "1;1.00;;R\n2;1.00;;\"R\nU\n", "S: 1.00;", "3: a quoted field is never closed"},
        {HEADER "1;1.00;;R\n2;1.00;;R U", "S: 1.00;", "3: the file ends in the middle of this row"},
        {HEADER "1;1.00;;R\nAll;1.00;;;;\n", "S: 1.00;",
         "3: the row has neither a number nor a scramble"},
        {"1;1x.00;;R U;;\n2;1.00;;R U;;\n", "S: 1.00;", "1: \"1x.00\" is not a time"},
        {"12.3x\n1.00\n", "S: 1.00;", "1: \"12.3x\" is not a time"},
        {"1. 1x.00   R\n2. 1.00   R\n", "S: 1.00;", "1: \"1. 1x.00   R\" is not a solve"},
        {"1. 1.00\n2. 2.00 3. 3.00\n", "S: 1.00;", "2: \"2. 2.00 3. 3.00\" is not a solve"},
        {"1. 1.00   R\nSent from my phone\n", "S: 1.00;",
         "2: \"Sent from my phone\" is not a solve"},
        {"{\"session1\": [[[0, 1000], \"R\"], [[500, 1], \"R\"]]}", "1: 1.00;",
         "session1, solve 2: its penalty"},
        {"{\"session1\": [[[0, 1000], \"R\"], [[0, -5], \"R\"]]}", "1: 1.00;",
         "its time is out of range"},
        {"{\"session1\": [7, [[0, 1000], \"R\"]]}", "1: 1.00;", "session1, solve 1: it is not"},
        {"{\"session1\": [[[0, 1x], \"R\"], [[0, 1000], \"]\\\\\"]]}", "1: 1.00;",
         "solve 1: the JSON is damaged"},
        {"{\"session1\": \"[[\", \"session2\": [[[0, 1000], \"R\"]]}", "2: 1.00;",
         "session1 is not a list"},
        {"{\"solves\": [{\"time\": 2}, {\"raw_time\": 1}]}", "S: 1.00;",
         "solve 1: it has no \"raw_time\""},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void other_files_are_refused(void) {
    static const reading rows[] = {
        {"", "", "no solve times: it is empty"},
        {"R U\nF D\n", "", "it looks like a file of cubes"},
        {"1. R U\n2. F D\n", "", "no solve times"},
        {"1 R U\n2 F D\n", "", "no solve times"},
        {"Dear Ada,\n", "", "Prisma and Twisty Timer"},
        {"Time,Scramble\nsoon,R\n", "", "line 2: no solve could be read"},
        {"{\"session1\": [[[0, 1", "", "column 21: the JSON is damaged or cut short"},
        {"{\"session1\": []} []", "", "damaged or cut short"},
        {"{\"session1\": [], \"session1\": []}", "", "session1 twice"},
        {"{\"name\": 1, \"properties\": {}}", "",
         "no cube or solves that can be read: it is an object that starts with \"name\""},
        {"{\"1\": [216, 203, 46]}", "", "a robot's"},
        {"[{\"time\": 1}]", "", "it is an array"},
        {"{\"session1\": [], \"properties\": {\"sessionData\": \"{\"}}", "",
         "\"properties\" are damaged"},
    };
    expect_readings(rows, COUNT_OF(rows));
}

static void files_of_cubes_are_no_exports(void) {
    static const char *const texts[] = {
        "Case,Algorithm\nT,R U R'\n",
        "Case,Scramble,Algorithm,Time\nT,F R,R U R',1.20\n",
        "| Case | Alg |\n|---|---|\n| 1 | R U R' |\n",
        "1,2,Sune,R U R' U R U2 R'\n2,2,Antisune,R U2 R' U' R U' R'\n",
        "Ua\nR U R'\n",
        "0202,1111,2323,3535,4444,0505\n",
        "000000000\n111111111\n",
        "1. R U\n2. F D\n",
        "{hi}\n",
        "R U F D L B R U\n1. 12.34   R U\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        line_reader lines = line_reader_of_memory(texts[i], strlen(texts[i]));
        solve_reader reader;
        CU_ASSERT_EQUAL(solve_reader_open(&reader, &lines, NULL), RUBIK_OK);
        ASSERT_TEXT(reader.format == NULL ? "" : texts[i], "");
        solve_reader_close(&reader);
        line_reader_close(&lines);
    }
}

SUITE(TEST(each_timers_export), TEST(tables_as_spreadsheets_save_them), TEST(a_footer_is_no_damage),
      TEST(penalties_wherever_they_are_written), TEST(peoples_own_lists),
      TEST(two_readings_are_settled_or_refused), TEST(dates_in_many_forms),
      TEST(solves_are_in_the_order_that_they_were_made), TEST(puzzles_are_told_by_their_scrambles),
      TEST(damage_is_reported_with_its_place), TEST(other_files_are_refused),
      TEST(files_of_cubes_are_no_exports))
