/* What the game does only in a browser: links, the system's wishes, and saving in a hurry. */
#include "viewer/game/places/typing.h"
#include "viewer/game/player.h"

#include <string.h>

static const char *shared(player *you) {
    you->clipboard[0] = '\0';
    player_do(you, COMMAND_SHARE);
    return you->clipboard;
}

static void a_page_shares_and_a_window_quits(void) {
    player page;
    player window;
    player_start_page(&page, 3);
    player_start(&window, 3);
    CU_ASSERT(command_available(page.view, COMMAND_SHARE));
    CU_ASSERT(!command_available(window.view, COMMAND_SHARE));
    CU_ASSERT(!command_available(page.view, COMMAND_QUIT));
    CU_ASSERT(command_available(window.view, COMMAND_QUIT));
    player_end(&page);
    player_end(&window);
}

static void a_link_has_the_moves_that_were_made(void) {
    player you;
    player_start_page(&you, 2);
    player_turn(&you, "R U' F");
    player_do(&you, COMMAND_UNDO);
    ASSERT_TEXT(shared(&you), PLAYER_ADDRESS "?cube=R+U%27&size=2");
    player_paste(&you, "F D // scramble\nL // <b>&x=1\nB");
    ASSERT_TEXT(shared(&you),
                PLAYER_ADDRESS "?cube=F+D+%2F%2F+scramble%0AL+%2F%2F+%3Cb%3E%26x%3D1%0AB&size=2");
    player_paste(&you, "WGWGRRRRGYGYYBYBOOOOWBWB");
    player_turn(&you, "U");
    ASSERT_TEXT(shared(&you), PLAYER_ADDRESS "?cube=WGWGRRRRGYGYYBYBOOOOWBWB&moves=U");
    player_end(&you);
}

static void any_link_opens_at_the_cube_that_was_shown(void) {
    random_source random = {13};
    for (int round = 0; round < 24; round++) {
        const int size = 2 + round % 2;
        player you;
        player friend;
        player_start_page(&you, size);
        player_start(&friend, round % 3 == 0 ? 2 : 3);
        if (round % 4 >= 2) {
            player_turn(&you, round % 8 >= 4 ? "x" : "R");
            player_shuffle(&you);
        }
        if (round >= 16) {
            player_paste(&you, cube_to_letters(you.view->cube).text);
        }
        for (int i = 0; i < round % 7 * 5; i++) {
            player_make(&you, any_move(size, &random));
        }
        player_paste(&friend, shared(&you));
        ASSERT_TEXT(cube_to_letters(friend.view->cube).text, cube_to_letters(you.view->cube).text);
        CU_ASSERT_EQUAL(friend.view->timeline.made, you.view->timeline.made);
        player_end(&you);
        player_end(&friend);
    }
}

static void too_many_moves_are_left_out_of_a_link(void) {
    player you;
    player_start_page(&you, 3);
    player_paste(&you, "(R U' F)1000");
    ASSERT_TEXT(
        shared(&you),
        short_text_of(PLAYER_ADDRESS "?cube=%s", cube_to_letters(you.view->cube).text).text);
    ASSERT_CONTAINS(player_notice(&you), "without its moves");
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    ASSERT_TEXT(shared(&you), "");
    ASSERT_CONTAINS(player_notice(&you), "Nothing was copied");
    player_end(&you);
}

static int in_force(const player *you, setting_id setting) {
    return you->view->settings->value[setting];
}

static void the_systems_theme_is_followed_until_one_is_chosen(void) {
    player you;
    player_start_page(&you, 3);
    game_follow_system(you.game, (system_wishes){true, THEME_LIGHT, false});
    player_wait(&you, 1000);
    CU_ASSERT_EQUAL(in_force(&you, SETTING_THEME), THEME_LIGHT);
    CU_ASSERT_EQUAL(you.asked[JOB_SAVE_SETTINGS].id, 0);

    player_set(&you, SETTING_THEME, THEME_LIGHT);
    game_follow_system(you.game, (system_wishes){true, THEME_DARK, false});
    CU_ASSERT_EQUAL(in_force(&you, SETTING_THEME), THEME_LIGHT);
    CU_ASSERT_EQUAL(in_force(&you, SETTING_SYSTEM_THEME), 0);
    player_set(&you, SETTING_SYSTEM_THEME, 1);
    CU_ASSERT_EQUAL(in_force(&you, SETTING_THEME), THEME_DARK);
    player_end(&you);
}

static void less_motion_holds_if_either_asks_for_it(void) {
    player you;
    player_start_page(&you, 3);
    for (int chosen = 0; chosen <= 1; chosen++) {
        player_set(&you, SETTING_REDUCED_MOTION, chosen);
        game_follow_system(you.game, (system_wishes){.reduces_motion = true});
        CU_ASSERT_EQUAL(in_force(&you, SETTING_REDUCED_MOTION), 1);
        game_follow_system(you.game, (system_wishes){0});
        CU_ASSERT_EQUAL(in_force(&you, SETTING_REDUCED_MOTION), chosen);
    }
    player_end(&you);
}

static void out_of_sight_a_change_is_saved_at_once(void) {
    player you;
    job_result loaded = {.load = {.settings = settings_initial(), .may_save_game = {true}}};
    player_start_with(&you, 3, loaded);
    you.slow_disk = true;
    player_turn(&you, "R");
    player_tick(&you, you.view->now);
    CU_ASSERT(!you.pending[JOB_SAVE_GAME]);
    game_set_watched(you.game, false);
    player_tick(&you, you.view->now);
    CU_ASSERT(you.pending[JOB_SAVE_GAME]);
    player_end(&you);
}

static void edit(player *you, const char *text, int32_t anchor, int32_t caret) {
    player_take(you, (game_input){INPUT_EDIT, {.subject = anchor, .value = caret}, .text = text});
}

static void the_system_may_edit_the_text_field(void) {
    player you;
    player_start_page(&you, 3);
    player_do(&you, COMMAND_OPEN_TYPING);
    const text_field *field = &typing_of(you.view)->field;
    edit(&you, "R U", 3, 3);
    edit(&you, "R’ U", 2, 99);
    ASSERT_TEXT(field->text, "R’ U");
    CU_ASSERT_EQUAL(field->anchor, 1);
    CU_ASSERT_EQUAL(field->caret, field->length);

    static char too_long[FIELD_CAPACITY + 2];
    memset(too_long, 'R', FIELD_CAPACITY + 1);
    edit(&you, too_long, 0, 0);
    ASSERT_CONTAINS(you.warned, "the field holds only");
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(player_has(&you, 3, "R' U"));
    player_end(&you);
}

SUITE(TEST(a_page_shares_and_a_window_quits), TEST(a_link_has_the_moves_that_were_made),
      TEST(any_link_opens_at_the_cube_that_was_shown), TEST(too_many_moves_are_left_out_of_a_link),
      TEST(the_systems_theme_is_followed_until_one_is_chosen),
      TEST(less_motion_holds_if_either_asks_for_it), TEST(out_of_sight_a_change_is_saved_at_once),
      TEST(the_system_may_edit_the_text_field))
