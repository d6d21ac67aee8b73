#include "viewer/game/player.h"

#include <string.h>

static bool is_shown(const player *you, const char *text) {
    const game_notices *notices = you->view->notices;
    bool shown = false;
    for (int i = 0; i < notices_shown_count(notices); i++) {
        shown |= strstr(notices->queue[i].text, text) != NULL;
    }
    return shown;
}

static short_text numbered(int number) {
    return short_text_of("Notice %02d", number);
}

static void each_of_many_is_shown_for_long_enough(void) {
    enum { COUNT = 20, STEP_MS = 50 };
    int shown_ms[COUNT] = {0};
    player you;
    player_start(&you, 3);
    for (int i = 0; i < COUNT; i++) {
        game_notify(you.game, i % 2 == 0 ? NOTICE_PLAIN : NOTICE_PROBLEM, numbered(i).text);
    }
    while (you.view->notices->count > 0 && you.view->now < 60000) {
        for (int i = 0; i < COUNT; i++) {
            shown_ms[i] += is_shown(&you, numbered(i).text) ? STEP_MS : 0;
        }
        CU_ASSERT(player_tick(&you, you.view->now + STEP_MS) > you.view->now);
    }
    CU_ASSERT_EQUAL(you.view->notices->count, 0);
    for (int i = 0; i < COUNT; i++) {
        CU_ASSERT(shown_ms[i] >= 1900);
    }
    player_end(&you);
}

static void only_what_was_said_of_a_cube_goes_with_it(void) {
    player you;
    player_start(&you, 3);
    game_notify(you.game, NOTICE_PLAIN, "Saved a picture");
    player_do(&you, COMMAND_AUTOSOLVE);
    CU_ASSERT(is_shown(&you, "Saved a picture"));
    CU_ASSERT(is_shown(&you, "solved already"));
    player_paste(&you, "R");
    player_do(&you, COMMAND_OPEN_GALLERY);
    CU_ASSERT(is_shown(&you, "Saved a picture"));
    CU_ASSERT_FALSE(is_shown(&you, "solved already"));
    player_end(&you);
}

static void a_shuffle_does_not_hide_that_it_dropped_a_solve(void) {
    player you;
    player_start(&you, 2);
    player_do(&you, COMMAND_OPEN_TIMER);
    player_shuffle(&you);
    player_turn(&you, "R");
    player_shuffle(&you);
    CU_ASSERT(is_shown(&you, "does not count"));
    player_end(&you);
}

static void time_stands_still_under_a_panel_and_in_a_hidden_window(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_SHOW_SETTINGS);
    game_notify(you.game, NOTICE_PLAIN, "News");
    CU_ASSERT_EQUAL(player_tick(&you, 20000), TIME_NEVER);
    game_set_watched(you.game, false);
    player_do(&you, COMMAND_ESCAPE);
    game_set_watched(you.game, true);
    const game_time end = player_tick(&you, 40000);
    CU_ASSERT(is_shown(&you, "News"));
    player_tick(&you, end);
    CU_ASSERT_FALSE(is_shown(&you, "News"));
    player_end(&you);
}

static void escape_dismisses_only_those_on_show(void) {
    player you;
    player_start(&you, 3);
    for (int i = 0; i <= NOTICES_SHOWN; i++) {
        game_notify(you.game, NOTICE_PLAIN, numbered(i).text);
    }
    player_do(&you, COMMAND_ESCAPE);
    CU_ASSERT_EQUAL(you.view->notices->count, 1);
    CU_ASSERT(is_shown(&you, numbered(NOTICES_SHOWN).text));
    player_end(&you);
}

SUITE(TEST(each_of_many_is_shown_for_long_enough), TEST(only_what_was_said_of_a_cube_goes_with_it),
      TEST(a_shuffle_does_not_hide_that_it_dropped_a_solve),
      TEST(time_stands_still_under_a_panel_and_in_a_hidden_window),
      TEST(escape_dismisses_only_those_on_show))
