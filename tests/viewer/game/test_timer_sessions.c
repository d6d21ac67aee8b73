#include "core/base/array.h"
#include "records/times/log.h"
#include "viewer/game/player.h"

enum { AO5 = 1 }; /* its place among the usual averages */

static const timer_session *session_of(const player *you) {
    return &timer_of(you->view)->session;
}

static void act_on_chosen(player *you, timer_action action) {
    player_do_with(you, COMMAND_IN_PLACE, (int)action, (int)session_of(you)->chosen.order);
}

/* What a window that opens the log now would show. */
static times_statistics on_disk(player_log *log) {
    player other;
    player_start(&other, 3);
    other.log = log;
    player_open_real_timer(&other);
    const times_statistics statistics = session_of(&other)->statistics;
    player_end(&other);
    return statistics;
}

static void start_with_a_refused_time(player *you) {
    player_start(you, 3);
    player_open_real_timer(you);
    you->log->unwritable = true;
    player_time_real_solve(you, 9000);
}

static void penalties_deletions_and_their_undoing_last(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    static const game_time times[] = {10000, 12000, 14000, 16000, 11000};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        player_time_real_solve(&you, times[i]);
    }
    CU_ASSERT_EQUAL(session_of(&you)->averages[4], 1233);
    act_on_chosen(&you, TIMER_PLUS_TWO);
    CU_ASSERT_EQUAL(on_disk(you.log).averages[AO5].current, 1300);
    act_on_chosen(&you, TIMER_DNF);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.averages[AO5].current, 1400);

    act_on_chosen(&you, TIMER_DELETE);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_DELETE, 0);
    CU_ASSERT_EQUAL(on_disk(you.log).count, 3);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.best, 1200);
    for (int i = 0; i < 3; i++) {
        act_on_chosen(&you, TIMER_UNDELETE);
    }
    ASSERT_TEXT(times_solve_text(&session_of(&you)->chosen).text, "DNF(11.00)");
    CU_ASSERT_EQUAL(on_disk(you.log).averages[AO5].current, 1400);
    player_end(&you);
}

static void only_beating_a_result_is_a_record(void) {
    static const struct {
        game_time time;
        int record_of;
    } solves[] = {{20000, 0}, {10000, 1}, {10009, 0}, {19000, 3}, {18000, 0}, {11000, 5}};
    player you;
    player_start(&you, 2);
    player_open_real_timer(&you);
    for (size_t i = 0; i < COUNT_OF(solves); i++) {
        player_time_real_solve(&you, solves[i].time);
        CU_ASSERT_EQUAL(session_of(&you)->record_of, solves[i].record_of);
    }
    player_end(&you);
}

static void two_windows_see_each_others_times(void) {
    player one;
    player two;
    player_start(&one, 3);
    player_start(&two, 3);
    two.log = one.log;
    player_open_real_timer(&one);
    player_open_real_timer(&two);
    /* The same time, date and scramble, and yet two solves. */
    player_time_real_solve(&one, 9000);
    player_time_real_solve(&two, 9000);
    CU_ASSERT_EQUAL(session_of(&two)->statistics.count, 2);
    player_focus(&one, true, one.view->now);
    CU_ASSERT_EQUAL(session_of(&one)->statistics.count, 2);
    player_end(&two);
    player_end(&one);
}

static void a_log_that_takes_nothing_is_reported_once_and_tried_again(void) {
    player you;
    start_with_a_refused_time(&you);
    ASSERT_CONTAINS(you.warned, "cannot save");
    you.warned[0] = '\0';
    player_time_real_solve(&you, 8000);
    act_on_chosen(&you, TIMER_DNF);
    ASSERT_TEXT(you.warned, "");
    CU_ASSERT_EQUAL(session_of(&you)->statistics.count, 2);

    you.log->unwritable = false;
    player_time_real_solve(&you, 10000);
    const times_statistics saved = on_disk(you.log);
    CU_ASSERT(saved.count == 3);
    CU_ASSERT(saved.best == 900);
    player_end(&you);
}

static void a_newer_log_is_reported_once(void) {
    player you;
    player_start(&you, 3);
    sandbox_put(player_log_path(&you).text, "rubik-times 99\n");
    player_open_real_timer(&you);
    ASSERT_CONTAINS(you.warned, "newer version");
    you.warned[0] = '\0';
    player_time_real_solve(&you, 9000);
    ASSERT_TEXT(you.warned, "");
    CU_ASSERT_EQUAL(session_of(&you)->statistics.best, 900);
    player_end(&you);
}

static void an_imported_session_is_only_looked_at(void) {
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Last layer", 200, 2000);
    player_wait(&you, 1000);
    CU_ASSERT_EQUAL(you.log->syncs, 0);
    player_open_real_timer(&you);
    player_time_real_solve(&you, 9000);

    static const char *const round[] = {"Last layer", "Screen 3x3", "Screen 2x2",
                                        "Real 2x2",   "Real 3x3",   "Last layer"};
    for (size_t i = 0; i < COUNT_OF(round); i++) {
        player_do_with(&you, COMMAND_IN_PLACE, TIMER_SESSION, 1);
        ASSERT_TEXT(session_of(&you)->name, round[i]);
    }
    const timer_session *session = session_of(&you);
    CU_ASSERT_FALSE(timer_shows_target(timer_of(you.view)));
    CU_ASSERT(session->trend_count == TREND_SOLVES);
    CU_ASSERT_EQUAL(session->averages[TREND_SOLVES - 1], session->statistics.averages[AO5].current);
    CU_ASSERT_NOT_EQUAL(session->averages[0], RESULT_NONE);

    player_time_real_solve(&you, 9500);
    ASSERT_TEXT(session->name, "Real 3x3");
    REQUIRE(session->statistics.count == 2);
    CU_ASSERT(session->statistics.best == 900);
    player_end(&you);
}

static void the_timer_works_while_the_log_is_still_being_read(void) {
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Real 3x3", 30, 5000);
    you.slow_disk = true;
    player_open_real_timer(&you);
    player_time_real_solve(&you, 9000);
    player_time_real_solve(&you, 8000);
    act_on_chosen(&you, TIMER_PLUS_TWO);
    CU_ASSERT_FALSE(timer_of(you.view)->times.loaded);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.count, 2);
    CU_ASSERT_EQUAL(session_of(&you)->record_of, 0);

    you.slow_disk = false;
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.count, 32);
    ASSERT_TEXT(times_solve_text(&session_of(&you)->chosen).text, "10.00+");
    CU_ASSERT_EQUAL(on_disk(you.log).count, 32);
    CU_ASSERT_EQUAL(on_disk(you.log).mean, session_of(&you)->statistics.mean);
    player_end(&you);
}

static void the_list_does_not_wait_for_the_statistics(void) {
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Real 3x3", 30, 5000);
    player_open_real_timer(&you);
    you.slow_statistics = true;
    player_time_real_solve(&you, 3000);
    CU_ASSERT_EQUAL(session_of(&you)->count, 31);
    CU_ASSERT_EQUAL(session_of(&you)->singles[30], 300);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.best, 500);

    /* The figures that were asked for are of a time that is now a DNF. */
    act_on_chosen(&you, TIMER_DNF);
    you.slow_statistics = false;
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.dnf_count, 1);
    CU_ASSERT_EQUAL(session_of(&you)->record_of, 0);

    you.slow_statistics = true;
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_SESSION, 1);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.best, RESULT_NONE);
    player_end(&you);
}

static void a_record_is_not_given_to_another_solve_that_was_chosen_meanwhile(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    player_time_real_solve(&you, 9000);
    you.slow_statistics = true;
    player_time_real_solve(&you, 3000);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_CHOOSE, 0);
    you.slow_statistics = false;
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.best, 300);
    CU_ASSERT_EQUAL(session_of(&you)->record_of, 0);
    player_end(&you);
}

static void a_windows_own_times_do_not_make_it_read_the_log_again(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    const times_database *database = timer_of(you.view)->times.database;
    for (int i = 0; i < 3; i++) {
        player_time_real_solve(&you, 9000);
        player_focus(&you, true, you.view->now);
        CU_ASSERT_PTR_EQUAL(timer_of(you.view)->times.database, database);
    }
    player_end(&you);
}

/* Two windows on one log, which has that many solves. */
static void open_two_timers(player *you, player *other, uint32_t solves) {
    player_start(you, 3);
    player_start(other, 3);
    other->log = you->log;
    player_log_solves(you, "Real 3x3", solves, 5000);
    player_open_real_timer(you);
    player_open_real_timer(other);
}

static void a_little_news_is_added_and_much_is_read_afresh(void) {
    player you;
    player other;
    open_two_timers(&you, &other, 3);
    const times_database *database = timer_of(you.view)->times.database;
    player_do_with(&other, COMMAND_IN_PLACE, TIMER_DELETE, 0);
    player_do_with(&other, COMMAND_IN_PLACE, TIMER_DNF, 1);
    player_time_real_solve(&other, 4000);
    player_focus(&you, true, you.view->now);
    CU_ASSERT_PTR_EQUAL(timer_of(you.view)->times.database, database);
    REQUIRE(session_of(&you)->count == 3);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.dnf_count, 1);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.best, 400);
    ASSERT_TEXT(session_of(&you)->stored->solves[2].scramble, session_of(&other)->chosen.scramble);

    player_log_solves(&you, "Real 3x3", 2000, 7000);
    player_focus(&you, true, you.view->now);
    CU_ASSERT_PTR_NOT_EQUAL(timer_of(you.view)->times.database, database);
    CU_ASSERT_EQUAL(session_of(&you)->count, 2003);
    player_end(&other);
    player_end(&you);
}

static void a_change_made_while_news_is_on_its_way_comes_after_it(void) {
    player you;
    player other;
    open_two_timers(&you, &other, 1);
    player_do_with(&other, COMMAND_IN_PLACE, TIMER_DNF, 0);
    you.slow_disk = true;
    player_focus(&you, true, you.view->now);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_PLUS_TWO, 0);
    you.slow_disk = false;
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.best, 700);
    CU_ASSERT_EQUAL(on_disk(you.log).best, 700);
    player_end(&other);
    player_end(&you);
}

static void news_in_the_log_keeps_the_session_the_choice_and_the_undo(void) {
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Last layer", 3, 2000);
    player_open_real_timer(&you);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_SESSION, 1);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_SESSION, 1);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_DELETE, 0);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_CHOOSE, 1);
    player_log_solves(&you, "Last layer", 2, 4000);
    player_focus(&you, true, you.view->now);
    ASSERT_TEXT(session_of(&you)->name, "Last layer");
    ASSERT_TEXT(session_of(&you)->chosen.scramble, "R U F");
    CU_ASSERT_EQUAL(session_of(&you)->chosen.ms, 2370);
    act_on_chosen(&you, TIMER_UNDELETE);
    CU_ASSERT_EQUAL(session_of(&you)->statistics.count, 5);
    CU_ASSERT_EQUAL(session_of(&you)->chosen.ms, 2000);

    sandbox_put(player_log_path(&you).text, "rubik-times 1\nnonsense\n");
    player_focus(&you, true, you.view->now);
    ASSERT_TEXT(session_of(&you)->name, "Real 3x3");
    ASSERT_CONTAINS(you.warned, "line 2 cannot be read");
    player_end(&you);
}

static void a_time_that_another_window_has_beaten_is_no_record(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    player_time_real_solve(&you, 9000);
    player_log_solves(&you, "Real 3x3", 1, 4000);
    player_time_real_solve(&you, 5000);
    CU_ASSERT_EQUAL(session_of(&you)->record_of, 0);
    player_log_solves(&you, "Real 3x3", 1, 6000);
    player_time_real_solve(&you, 3000);
    CU_ASSERT_EQUAL(session_of(&you)->record_of, 1);
    player_end(&you);
}

static void times_that_the_log_refused_are_offered_again_at_the_end(void) {
    player you;
    start_with_a_refused_time(&you);
    player_do(&you, COMMAND_ESCAPE);
    you.log->unwritable = false;
    CU_ASSERT_EQUAL(on_disk(you.log).count, 0);
    game_finish(you.game);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(on_disk(you.log).count, 1);
    player_end(&you);
}

static void refused_times_are_tried_again_from_any_place(void) {
    player you;
    start_with_a_refused_time(&you);
    player_do(&you, COMMAND_ESCAPE);
    const int syncs = you.log->syncs;
    player_wait(&you, 120000);
    CU_ASSERT_EQUAL(you.log->syncs - syncs, 7); /* after 2, 4, 8, 16 and then each 30 s */
    CU_ASSERT_EQUAL(you.warnings, 1);
    you.log->unwritable = false;
    player_tick(&you, player_tick(&you, you.view->now));
    CU_ASSERT_EQUAL(on_disk(you.log).count, 1);
    ASSERT_TEXT(player_notice(&you), "The times are saved now.");
    CU_ASSERT_EQUAL(player_tick(&you, you.view->now + 10000), TIME_NEVER);
    player_end(&you);
}

static void times_that_are_refused_to_the_end_are_printed_as_a_list(void) {
    player you;
    player_start(&you, 2);
    player_open_real_timer(&you);
    player_time_real_solve(&you, 7000);
    you.log->unwritable = true;
    act_on_chosen(&you, TIMER_DNF);
    player_time_real_solve(&you, 8000);
    act_on_chosen(&you, TIMER_DELETE);
    player_time_real_solve(&you, 61005);
    act_on_chosen(&you, TIMER_PLUS_TWO);
    const solve_record *solves = session_of(&you)->stored->solves;
    const short_text list = short_text_of("\n1. DNF(7.000)   %s   @2023-11-14 22:13:20 UTC\n2. "
                                          "63.005+   %s   @2023-11-14 22:13:20 UTC",
                                          solves[0].scramble, solves[1].scramble);
    game_finish(you.game);
    player_wait(&you, 60000);
    ASSERT_CONTAINS(you.warned, "\"Real 2x2\" were not saved");
    ASSERT_CONTAINS(you.warned, list.text);
    CU_ASSERT_EQUAL(you.warnings, 2);
    player_end(&you);
}

static void a_deletion_that_is_refused_to_the_end_is_named(void) {
    player you;
    player_start(&you, 2);
    player_open_real_timer(&you);
    player_time_real_solve(&you, 7000);
    you.log->unwritable = true;
    act_on_chosen(&you, TIMER_DELETE);
    game_finish(you.game);
    player_wait(&you, 0);
    ASSERT_CONTAINS(you.warned, "The deletion of the time 7.00 was not saved");
    player_end(&you);
}

static void a_new_solve_is_found_among_those_of_later_dates(void) {
    player you;
    player_start(&you, 3);
    for (uint32_t i = 0; i < SESSION_PAGE + 2; i++) {
        const times_change change = {
            .session = "Real 3x3",
            .solve = {.id = i + 1, .date = i == 0 ? 1 : 2000000000, .ms = 9000}};
        REQUIRE(times_log_append(player_log_path(&you).text, &change, 1, NULL, NULL) == RUBIK_OK);
    }
    player_open_real_timer(&you);
    player_time_real_solve(&you, 5000);
    const timer_session *session = session_of(&you);
    CU_ASSERT_EQUAL(session->stored->solves[1].ms, 5000);
    CU_ASSERT_EQUAL(session->chosen.ms, 5000);
    CU_ASSERT_EQUAL(session->skipped, SESSION_PAGE);
    CU_ASSERT_EQUAL(session->record_of, 1);
    act_on_chosen(&you, TIMER_DNF);
    CU_ASSERT_EQUAL(session->stored->solves[1].penalty, PENALTY_DNF);
    player_end(&you);
}

SUITE(TEST(a_new_solve_is_found_among_those_of_later_dates),
      TEST(refused_times_are_tried_again_from_any_place),
      TEST(times_that_are_refused_to_the_end_are_printed_as_a_list),
      TEST(a_deletion_that_is_refused_to_the_end_is_named),
      TEST(a_time_that_another_window_has_beaten_is_no_record),
      TEST(times_that_the_log_refused_are_offered_again_at_the_end),
      TEST(the_timer_works_while_the_log_is_still_being_read),
      TEST(the_list_does_not_wait_for_the_statistics),
      TEST(a_record_is_not_given_to_another_solve_that_was_chosen_meanwhile),
      TEST(a_windows_own_times_do_not_make_it_read_the_log_again),
      TEST(a_little_news_is_added_and_much_is_read_afresh),
      TEST(a_change_made_while_news_is_on_its_way_comes_after_it),
      TEST(news_in_the_log_keeps_the_session_the_choice_and_the_undo),
      TEST(penalties_deletions_and_their_undoing_last), TEST(only_beating_a_result_is_a_record),
      TEST(two_windows_see_each_others_times),
      TEST(a_log_that_takes_nothing_is_reported_once_and_tried_again),
      TEST(a_newer_log_is_reported_once), TEST(an_imported_session_is_only_looked_at))
