/* What somebody who comes from csTimer does first: exports, lists, averages and corrections. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/command.h"
#include "viewer/game/player.h"

#define EXPORT                                                                                     \
    "1. 12.34   R U F D   @2025-03-01 10:00:00\n2. 9.87   L B D F   @2025-03-01 10:01:00\n"

static const timer_session *session_of(const player *you) {
    return &timer_of(you->view)->session;
}

static void enter(player *you, entry_kind kind, const char *text) {
    player_do_with(you, COMMAND_IN_PLACE, TIMER_TYPE, (int)kind);
    player_paste(you, text);
    player_press(you, KEY_ENTER, 0);
    player_wait(you, 0);
}

static short_text solves_of(const player *you) {
    short_text words = {""};
    for (size_t i = 0; i < session_of(you)->count; i++) {
        const solve_record *solve = &session_of(you)->stored->solves[i];
        short_text_add(&words, "%s[%s]", times_solve_text(solve).text, solve->comment);
    }
    return words;
}

static short_text scramble_of(const player *you) {
    const cube_plan *scramble = &timer_of(you->view)->real.scramble;
    short_text text;
    text_moves(scramble->moves, (size_t)scramble->length, text.text, sizeof text.text);
    return text;
}

static void an_export_that_is_opened_in_play_is_offered_to_the_timer(void) {
    player you;
    player_start(&you, 3);
    player_open_file(&you, EXPORT);
    CU_ASSERT(player_has(&you, 3, "R U F D"));
    ASSERT_CONTAINS(player_notice(&you), "Only the scrambles");
    const game_notice *notice = &you.view->notices->queue[0];
    player_do_with(&you, notice->offer, notice->offer_subject, 0);
    player_wait(&you, 0);
    ASSERT_TEXT(player_notice(&you), "Imported 2 solves into \"cubes\".");
    ASSERT_TEXT(solves_of(&you).text, "12.34[]9.87[]");
    player_end(&you);
}

static void times_that_are_pasted_or_given_on_either_timer_are_imported(void) {
    for (int i = 0; i < 8; i++) {
        player you;
        player_start(&you, 3);
        player_set(&you, SETTING_TIMED_CUBE, i & 1 ? TIMED_REAL : TIMED_ON_SCREEN);
        player_do(&you, COMMAND_OPEN_TIMER);
        CU_ASSERT(command_available(you.view, COMMAND_PASTE));
        player_take(&you, (game_input){.kind = i & 2 ? INPUT_PASTE : INPUT_ARGUMENT,
                                       .command.value = 3,
                                       .text = i & 4 ? EXPORT : "12.34\n9.87\n"});
        player_wait(&you, 0);
        CU_ASSERT_EQUAL(you.view->tab, TAB_TIMER);
        ASSERT_TEXT(solves_of(&you).text, "12.34[]9.87[]");
        player_end(&you);
    }
}

static void own_scrambles_wait_through_restarts_until_they_are_timed(void) {
    static const char *const scrambles[] = {"R U", "F Rw'", "D2 L"};
    player_log log = {0};
    for (size_t i = 0; i <= COUNT_OF(scrambles); i++) {
        player you;
        player_start_keeping(&you, 3, &log);
        player_open_real_timer(&you);
        if (i == 0) {
            enter(&you, ENTRY_SCRAMBLES, "R U\nF Rw'\nD2 L");
        }
        if (i < COUNT_OF(scrambles)) {
            ASSERT_TEXT(scramble_of(&you).text, scrambles[i]);
            player_time_real_solve(&you, 5000);
        } else {
            CU_ASSERT(timer_of(you.view)->real.scramble.length > 10);
        }
        game_finish(you.game);
        player_wait(&you, 0);
        player_end(&you);
    }
    sandbox_leave(&log.folder);
}

static void lists_and_comments_can_be_typed(void) {
    static const char *const rows[][2] = {
        {"19.21, 20.44, 18.90", "19.21[]20.44[]18.90[]"},
        {"19.21,(20.44+),DNF(18.90),", "19.21[]20.44+[]DNF(18.90)[]"},
        {"12,34; 1500", "12.34[]15.00[]"},
        {"Ao5: 12.68 = 12.34, (9.87)", "12.34[]9.87[]"},
        {"21.3 nice, pll skip", "21.30[nice, pll skip]"},
        {"21.3 @home", "21.30[@home]"},
        {"12.2 +2 oops", "14.20+[oops]"},
        {"avg of 5: 9\n\nTime List:\n1. (9.87[a, 1])   R U F D\n2) 1234\n", "9.87[a, 1]12.34[]"},
        {"12.34, 13.00\n14.x0", ""}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        player you;
        player_start(&you, 2);
        player_open_real_timer(&you);
        enter(&you, ENTRY_TIME, rows[i][0]);
        ASSERT_TEXT(solves_of(&you).text, rows[i][1]);
        CU_ASSERT_EQUAL(timer_of(you.view)->entry.editor.refused, rows[i][1][0] == '\0');
        player_end(&you);
    }
}

static void an_average_is_copied_with_its_dropped_solves_in_brackets(void) {
    player you;
    player_start(&you, 3);
    player_open_real_timer(&you);
    enter(&you, ENTRY_TIME, "30, 12.00[skip] R U F D, 11, 14.00+, DNF(9.00), 13, 40");
    player_do(&you, COMMAND_ESCAPE);
    player_do_with(&you, COMMAND_IN_PLACE, TIMER_SHOW_AVERAGE, 3);
    player_press(&you, 'c', MODIFIER_CTRL);
    ASSERT_TEXT(you.clipboard, "avg of 5: 13.00\n\nTime List:\n1. 12.00[skip]   R U F D\n"
                               "2. (11.00)\n3. 14.00+\n4. (DNF(9.00))\n5. 13.00\n");
    player_press(&you, KEY_LEFT, 0);
    player_press(&you, 'c', MODIFIER_CTRL);
    ASSERT_CONTAINS(you.clipboard, "avg of 5: 22.33\n\nTime List:\n1. (11.00)\n");
    player_end(&you);
}

static void a_corrected_time_stands_when_its_file_is_imported_again(void) {
    static const char *const files[] = {EXPORT, "12.34\n9.87\n"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        player you;
        player_start(&you, 3);
        player_open_real_timer(&you);
        player_open_file(&you, files[i]);
        player_wait(&you, 0);
        player_do_with(&you, COMMAND_IN_PLACE, TIMER_BEST_SOLVE, 0);
        enter(&you, ENTRY_CORRECTION, "1987");
        ASSERT_CONTAINS(player_log_text(&you).text, "\t19870\t.\n");
        player_open_file(&you, files[i]);
        player_wait(&you, 0);
        ASSERT_CONTAINS(player_notice(&you), "Imported 0 solves. You had 2 already.");
        ASSERT_TEXT(solves_of(&you).text, "12.34[]19.87[]");
        player_end(&you);
    }
}

SUITE(TEST(an_export_that_is_opened_in_play_is_offered_to_the_timer),
      TEST(times_that_are_pasted_or_given_on_either_timer_are_imported),
      TEST(own_scrambles_wait_through_restarts_until_they_are_timed),
      TEST(lists_and_comments_can_be_typed),
      TEST(an_average_is_copied_with_its_dropped_solves_in_brackets),
      TEST(a_corrected_time_stands_when_its_file_is_imported_again))
