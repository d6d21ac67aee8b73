#include "core/base/array.h"
#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "viewer/game/player.h"
#include "viewer/store/store.h"

#include <stdlib.h>
#include <string.h>

#define GAME ".local/state/rubik/game"
#define SETTINGS ".config/rubik/settings"

static sandbox_text move_in(void) {
    const sandbox_text home = sandbox_enter();
    REQUIRE(setenv("HOME", home.text, 1) == 0);
    REQUIRE(unsetenv("XDG_STATE_HOME") == 0);
    REQUIRE(unsetenv("XDG_CONFIG_HOME") == 0);
    return home;
}

static store *open_store(bool read_only, store_problem *problem) {
    store *keeper = store_create(read_only);
    REQUIRE(keeper != NULL);
    game_record record = {0};
    store_load_game(keeper, &record, problem);
    record_free(&record);
    return keeper;
}

/* Returns the problem that came of it. */
static store_problem save(store *keeper, const char *moves) {
    player you;
    player_start(&you, 3);
    player_turn(&you, moves);
    store_save_game(keeper, &you.game->history.record);
    player_end(&you);
    while (store_is_busy(keeper)) {
        files_sleep_ms(1);
    }
    return store_take_problem(keeper);
}

static void the_last_of_a_burst_of_saves_is_on_disk_at_the_end(void) {
    const sandbox_text home = move_in();
    store_problem problem;
    store *keeper = open_store(false, &problem);
    player you;
    player_start(&you, 3);
    for (int i = 0; i < 50; i++) {
        player_turn(&you, "R U'");
        store_save_game(keeper, &you.game->history.record);
    }
    ASSERT_TEXT(store_destroy(keeper).text, "");

    keeper = store_create(false);
    game_record record = {0};
    CU_ASSERT(store_load_game(keeper, &record, &problem));
    CU_ASSERT_EQUAL(record.line.cursor, 101);
    record_free(&record);
    store_destroy(keeper);
    player_end(&you);
    sandbox_leave(&home);
}

static void a_damaged_or_newer_game_is_set_aside(void) {
    static const char *const cases[][3] = {
        {"not a game", GAME ".damaged", "is damaged"},
        {"nor is this", GAME ".damaged-2", "is damaged"},
        {"rubik-game 2\nwho knows\n", GAME ".newer", "is from a newer Rubik"}};
    const sandbox_text home = move_in();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_put(GAME, cases[i][0]);
        store_problem problem;
        store *keeper = open_store(false, &problem);
        ASSERT_CONTAINS(problem.text, cases[i][2]);
        ASSERT_CONTAINS(problem.text, cases[i][1]);
        save(keeper, "R");
        store_destroy(keeper);
        ASSERT_TEXT(sandbox_get(cases[i][1]).text, cases[i][0]);
        ASSERT_CONTAINS(sandbox_get(GAME).text, "moves R");
    }
    sandbox_leave(&home);
}

static void a_game_that_was_not_loaded_is_never_overwritten(void) {
    const sandbox_text home = move_in();
    sandbox_put(GAME, "not a game");
    store_problem problem;
    store *const keepers[] = {open_store(true, &problem), store_create(false)};
    for (size_t i = 0; i < COUNT_OF(keepers); i++) {
        save(keepers[i], "R");
        store_destroy(keepers[i]);
        ASSERT_TEXT(sandbox_get(GAME).text, "not a game");
    }
    sandbox_leave(&home);
}

static void a_full_disk_is_reported_once_and_keeps_the_old_game(void) {
    const sandbox_text home = move_in();
    store_problem problem;
    store *keeper = open_store(false, &problem);
    save(keeper, "R");
    sandbox_limit_files(20);
    const store_problem first = save(keeper, "U");
    const store_problem second = save(keeper, "F");
    sandbox_limit_files(0);
    ASSERT_CONTAINS(first.text, "cannot be saved");
    ASSERT_TEXT(second.text, "");
    ASSERT_CONTAINS(sandbox_get(GAME).text, "moves R");
    ASSERT_TEXT(save(keeper, "D").text, "");
    ASSERT_CONTAINS(sandbox_get(GAME).text, "moves D");
    store_destroy(keeper);
    sandbox_leave(&home);
}

static void with_no_home_it_says_so_once(void) {
    const sandbox_text home = move_in();
    REQUIRE(unsetenv("HOME") == 0);
    store_problem problem;
    store *keeper = open_store(false, &problem);
    ASSERT_TEXT(problem.text, "");
    ASSERT_CONTAINS(save(keeper, "R").text, "HOME is not set");
    ASSERT_TEXT(save(keeper, "U").text, "");
    store_destroy(keeper);
    sandbox_leave(&home);
}

static void good_settings_are_rescued_from_a_damaged_file(void) {
    static const char damaged[] = "rubik-settings 1\nkeys = piano\ntheme = light\n";
    const sandbox_text home = move_in();
    sandbox_put(SETTINGS, damaged);
    store *keeper = store_create(false);
    store_problem problem;
    CU_ASSERT_EQUAL(store_load_settings(keeper, &problem).value[SETTING_THEME], THEME_LIGHT);
    ASSERT_CONTAINS(problem.text, "line 2: keys should be classic, gamer or cstimer");
    store_destroy(keeper);
    ASSERT_TEXT(sandbox_get(SETTINGS ".damaged").text, damaged);
    ASSERT_CONTAINS(sandbox_get(SETTINGS).text, "theme = light");
    sandbox_leave(&home);
}

static void a_long_game_keeps_its_latest_cubes_and_the_other_size(void) {
    const sandbox_text home = move_in();
    store_problem problem;
    store *keeper = open_store(false, &problem);
    player you;
    player_start(&you, 2);
    player_turn(&you, "F");
    player_do(&you, COMMAND_SWITCH_SIZE);
    for (int i = 0; i < STORE_MOST_CUBES + 50; i++) {
        player_turn(&you, "R U");
        player_do(&you, COMMAND_RESET);
    }
    player_turn(&you, "D L");
    player_do(&you, COMMAND_UNDO);
    store_save_game(keeper, &you.game->history.record);
    store_destroy(keeper);

    keeper = store_create(false);
    game_record record = {0};
    REQUIRE(store_load_game(keeper, &record, &problem));
    CU_ASSERT_EQUAL(record.setup_count, STORE_MOST_CUBES + 1);
    game_resume(you.game, &record);
    player_do(&you, COMMAND_REDO);
    CU_ASSERT(player_has(&you, 3, "D L"));
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(player_has(&you, 2, "F"));
    store_destroy(keeper);
    player_end(&you);
    sandbox_leave(&home);
}

SUITE(TEST(the_last_of_a_burst_of_saves_is_on_disk_at_the_end),
      TEST(a_damaged_or_newer_game_is_set_aside),
      TEST(a_game_that_was_not_loaded_is_never_overwritten),
      TEST(a_full_disk_is_reported_once_and_keeps_the_old_game), TEST(with_no_home_it_says_so_once),
      TEST(good_settings_are_rescued_from_a_damaged_file),
      TEST(a_long_game_keeps_its_latest_cubes_and_the_other_size))
