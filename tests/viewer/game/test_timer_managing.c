/* Making, renaming, merging and deleting sessions, and bringing times in and out. */
#include "core/base/array.h"
#include "records/times/key_map.h"
#include "viewer/game/player.h"

static const timer_session *session_of(const player *you) {
    return &timer_of(you->view)->session;
}

static void act(player *you, timer_action action, int value) {
    player_do_with(you, COMMAND_IN_PLACE, (int)action, value);
}

static void enter(player *you, entry_kind kind, const char *text) {
    act(you, TIMER_TYPE, (int)kind);
    player_paste(you, text);
    player_press(you, KEY_ENTER, 0);
}

static void pick(player *you, timer_page page, const char *name) {
    act(you, TIMER_SHOW_PAGE, (int)page);
    const session_list *list = &timer_of(you->view)->list;
    size_t row = 0;
    while (row < list->count && strcmp(list->items[row].name, name) != 0) {
        row++;
    }
    REQUIRE(row < list->count);
    act(you, TIMER_PICK_ROW, (int)row);
}

static void open_on(player *you, player_log *log) {
    player_start(you, 3);
    you->log = log != NULL ? log : you->log;
    player_open_real_timer(you);
}

/* The sessions with solves that a new window finds, and a star for the one that takes its times. */
static short_text on_disk(const player *you) {
    player other;
    open_on(&other, you->log);
    const game_timer *timer = timer_of(other.view);
    short_text text = {""};
    for (size_t i = 0; i < timer->list.count; i++) {
        const session_ref session = timer->list.items[i];
        if (session.stored != NULL) {
            short_text_add(&text, "%s%s %zu;", session.name,
                           session_ref_equal(session, session_shown(&timer->session)) ? "*" : "",
                           session.stored->count);
        }
    }
    player_end(&other);
    return text;
}

static void each_change_lasts_and_can_be_taken_back(void) {
    player you;
    open_on(&you, NULL);
    player_time_real_solve(&you, 9000);
    enter(&you, ENTRY_NEW_SESSION, "  OH ");
    player_time_real_solve(&you, 20000);
    player_time_real_solve(&you, 21000);
    ASSERT_TEXT(on_disk(&you).text, "Real 3x3 1;OH* 2;");
    enter(&you, ENTRY_RENAME, "One hand");
    ASSERT_TEXT(on_disk(&you).text, "Real 3x3 1;One hand* 2;");
    pick(&you, PAGE_MERGE, "Real 3x3");
    ASSERT_TEXT(on_disk(&you).text, "Real 3x3* 3;");
    player_press(&you, KEY_DELETE, 0);
    ASSERT_TEXT(on_disk(&you).text, "");

    static const char *const undone[] = {"Real 3x3* 3;", "Real 3x3 1;One hand* 2;",
                                         "Real 3x3 1;OH* 2;", "Real 3x3 1;OH* 2;"};
    for (size_t i = 0; i < COUNT_OF(undone); i++) {
        player_press(&you, 'z', MODIFIER_CTRL);
        ASSERT_TEXT(on_disk(&you).text, undone[i]);
    }
    ASSERT_TEXT(player_notice(&you), "OH has new solves, so it stays.");
    player_end(&you);
}

static void a_deleted_session_waits_beside_its_successor(void) {
    player you;
    open_on(&you, NULL);
    player_time_real_solve(&you, 9000);
    player_time_real_solve(&you, 9100);
    act(&you, TIMER_DELETE_SESSION, 0);
    player_time_real_solve(&you, 8000);
    ASSERT_TEXT(on_disk(&you).text, "Real 3x3* 1;");
    player later;
    open_on(&later, you.log);
    pick(&later, PAGE_REMOVED, "Real 3x3");
    ASSERT_TEXT(on_disk(&you).text, "Real 3x3 (2) 2;Real 3x3* 1;");
    player_end(&later);
    player_end(&you);
}

static void a_name_that_cannot_be_used_is_refused(void) {
    static const char *const rows[][2] = {
        {"  ", "needs a name"},
        {"Last layer", "already"},
        {"1234567890123456789012345678901234567890123456789012345678901", "60 characters"}};
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Last layer", 1, 3000);
    player_open_real_timer(&you);
    for (size_t i = 0; i < 2 * COUNT_OF(rows); i++) {
        enter(&you, i % 2 == 0 ? ENTRY_NEW_SESSION : ENTRY_RENAME, rows[i / 2][0]);
        CU_ASSERT_EQUAL(you.view->in, PLACE_TIMER_ENTRY);
        ASSERT_CONTAINS(you.warned, rows[i / 2][1]);
        player_do(&you, COMMAND_ESCAPE);
        CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_TIMER);
    }
    ASSERT_TEXT(on_disk(&you).text, "Last layer 1;");
    player_end(&you);
}

static void choosing_a_session_of_the_other_cube_switches_to_it(void) {
    player you;
    open_on(&you, NULL);
    pick(&you, PAGE_SESSIONS, "Screen 2x2");
    player_press(&you, KEY_ENTER, 0);
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(timer_of(you.view)->real.size, 2);
    player_time_real_solve(&you, 4000);
    ASSERT_TEXT(on_disk(&you).text, "Screen 2x2 1;");
    player_end(&you);
}

/* Neither is given the focus, so each hears of the other only as it saves. */
static void two_windows_lose_nothing(void) {
    player one;
    player two;
    open_on(&one, NULL);
    enter(&one, ENTRY_NEW_SESSION, "A");
    player_time_real_solve(&one, 9000);
    open_on(&two, one.log);
    enter(&one, ENTRY_RENAME, "B");
    player_time_real_solve(&two, 9100);
    ASSERT_TEXT(session_of(&two)->name, "B");

    act(&one, TIMER_DELETE_SESSION, 0);
    ASSERT_TEXT(on_disk(&one).text, "B* 2;");
    ASSERT_CONTAINS(player_notice(&one), "B is back");
    pick(&one, PAGE_SESSIONS, "B");
    act(&one, TIMER_DELETE_SESSION, 0);
    ASSERT_TEXT(on_disk(&one).text, "");
    player_time_real_solve(&two, 9200);
    ASSERT_TEXT(on_disk(&one).text, "B* 3;");

    enter(&one, ENTRY_NEW_SESSION, "C");
    player_time_real_solve(&two, 9300);
    player_time_real_solve(&two, 9400);
    player_time_real_solve(&one, 9500);
    ASSERT_TEXT(on_disk(&one).text, "B 5;C* 1;");
    pick(&one, PAGE_SESSIONS, "B");
    pick(&one, PAGE_MERGE, "C");
    player_time_real_solve(&two, 9600);
    ASSERT_TEXT(session_of(&two)->name, "C");
    ASSERT_TEXT(on_disk(&one).text, "C* 7;");
    player_end(&two);
    player_end(&one);
}

static void do_anything(player *you, random_source *random, uint32_t *timed) {
    static const char *const names[] = {"A", "B", "Real 3x3", "Real 2x2"};
    static const timer_action actions[] = {
        TIMER_SESSION,     TIMER_PICK_ROW,       TIMER_PICK_ROW,     TIMER_SHOW_PAGE,
        TIMER_USE_SESSION, TIMER_DELETE_SESSION, TIMER_UNDO_SESSION, TIMER_DELETE};
    const uint32_t what = random_below(random, 14);
    if (what < COUNT_OF(actions)) {
        act(you, actions[what], (int)random_below(random, PAGE_COUNT));
    } else if (what < 10) {
        enter(you, what == 8 ? ENTRY_NEW_SESSION : ENTRY_RENAME,
              names[random_below(random, COUNT_OF(names))]);
    } else if (what < 12) {
        enter(you, ENTRY_TIME, short_text_of("%u", 1000 + ++*timed).text);
    } else {
        you->slow_disk = what == 12;
        player_focus(you, true, you->view->now);
    }
    if (you->view->in == PLACE_TIMER_ENTRY) {
        player_do(you, COMMAND_ESCAPE);
    }
}

static short_text everything_in(const player *you) {
    const times_database *database = timer_of(you->view)->times.database;
    uint64_t sum = 0;
    for (uint32_t order = 0; order < times_solve_count(database); order++) {
        const stored_solve stored = times_solve_at(database, order);
        const times_session *session = times_session_at(database, stored.session);
        sum += key_of_text(session->name, stored.solve->id + stored.is_deleted);
    }
    return short_text_of("%u solves, %llx", times_solve_count(database), (unsigned long long)sum);
}

static void two_windows_agree_in_the_end_whatever_is_done(void) {
    player windows[3];
    random_source random = {15};
    uint32_t timed = 0;
    open_on(&windows[0], NULL);
    open_on(&windows[1], windows[0].log);
    for (int step = 0; step < 600; step++) {
        do_anything(&windows[random_below(&random, 2)], &random, &timed);
    }
    for (int turn = 0; turn < 4; turn++) {
        player *you = &windows[turn % 2];
        you->slow_disk = false;
        player_focus(you, true, you->view->now);
    }
    open_on(&windows[2], windows[0].log);
    CU_ASSERT_EQUAL(times_solve_count(timer_of(windows[2].view)->times.database), timed);
    ASSERT_TEXT(everything_in(&windows[0]).text, everything_in(&windows[2]).text);
    ASSERT_TEXT(everything_in(&windows[1]).text, everything_in(&windows[2]).text);
    for (int i = 2; i >= 0; i--) {
        player_end(&windows[i]);
    }
}

/* ---- Files ---- */

static void drop(player *you, const char *path) {
    player_take(you, (game_input){.kind = INPUT_FILE, .text = path});
}

static void files_are_imported_in_turn_and_shown(void) {
    player you;
    open_on(&you, NULL);
    act(&you, TIMER_SHOW_PAGE, PAGE_SESSIONS);
    you.slow_disk = true;
    player_paste(&you, "31.00\n32.00\n");
    player_paste(&you, "41.00\n");
    you.slow_disk = false;
    player_wait(&you, 0);
    drop(&you, TEST_DATA "/timers/cubeast.csv");
    ASSERT_TEXT(on_disk(&you).text, "Times 2;Times (2) 1;Main 4;");
    ASSERT_TEXT(session_of(&you)->name, "Main");
    enter(&you, ENTRY_RENAME, "Smart");
    act(&you, TIMER_OWN_SESSION, 0);
    drop(&you, TEST_DATA "/timers/cubeast.csv");
    ASSERT_TEXT(session_of(&you)->name, "Smart");

    const solve_record *first = &session_of(&you)->stored->solves[0];
    timed_moves timed = {0};
    REQUIRE(timed_moves_read(first, session_of(&you)->puzzle, &timed, NULL) == RUBIK_OK);
    CU_ASSERT_EQUAL(timed.moves.count, 4);
    CU_ASSERT_EQUAL(timed.ms[2], 9000);
    timed_moves_free(&timed);
    act(&you, TIMER_CHOOSE, (int)first->order);
    act(&you, TIMER_REVIEW, 0);
    CU_ASSERT_EQUAL(you.view->in, PLACE_COACH);
    CU_ASSERT_EQUAL(timer_coached_solve(you.view)->ms, 12340);
    player_end(&you);
}

static void a_text_that_has_no_times_is_refused(void) {
    player you;
    open_on(&you, NULL);
    act(&you, TIMER_SHOW_PAGE, PAGE_SESSIONS);
    player_paste(&you, "Dear diary");
    ASSERT_CONTAINS(player_notice(&you), "No times were imported from the clipboard");
    player_paste(&you, "Time\n12.34\nsoon\n9.87\n");
    ASSERT_CONTAINS(you.warned, "1 damaged row was left out, first line 3");
    CU_ASSERT_EQUAL(session_of(&you)->count, 2);
    player_do(&you, COMMAND_DOWNLOAD_TIMES);
    ASSERT_CONTAINS(text_buffer_text(&you.document), "[[0,9870]");
    player_end(&you);
}

static void an_export_has_even_what_the_disk_refused(void) {
    player you;
    player_start(&you, 3);
    player_log_solves(&you, "Last layer", 1, 3000);
    player_open_real_timer(&you);
    act(&you, TIMER_EXPORT_SESSION, 0);
    ASSERT_CONTAINS(player_notice(&you), "no solves to export");
    you.log->unwritable = true;
    player_time_real_solve(&you, 9000);
    enter(&you, ENTRY_COMMENT, "a \"skip\"");
    act(&you, TIMER_EXPORT_SESSION, 0);
    ASSERT_CONTAINS(text_buffer_text(&you.document), "\"a \\\"skip\\\"\"");
    CU_ASSERT_PTR_NULL(strstr(text_buffer_text(&you.document), "Last layer"));
    game_finish(you.game);
    player_wait(&you, 0);
    ASSERT_TEXT(you.warned, "This comment was not saved: a \"skip\"");
    player_end(&you);
}

SUITE(TEST(each_change_lasts_and_can_be_taken_back),
      TEST(a_deleted_session_waits_beside_its_successor),
      TEST(a_name_that_cannot_be_used_is_refused),
      TEST(choosing_a_session_of_the_other_cube_switches_to_it), TEST(two_windows_lose_nothing),
      TEST(two_windows_agree_in_the_end_whatever_is_done),
      TEST(files_are_imported_in_turn_and_shown), TEST(a_text_that_has_no_times_is_refused),
      TEST(an_export_has_even_what_the_disk_refused))
