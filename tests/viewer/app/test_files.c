/* The game and the real jobs that load and save its files. */
#include "core/base/array.h"
#include "core/platform/thread.h"
#include "viewer/app/jobs/run.h"
#include "viewer/game/player.h"

#include <stdlib.h>
#include <unistd.h>

#define GAME ".local/state/rubik/game"
#define SETTINGS ".config/rubik/settings"

static sandbox_text move_in(void) {
    const sandbox_text home = sandbox_enter();
    REQUIRE(setenv("HOME", home.text, 1) == 0);
    REQUIRE(unsetenv("XDG_STATE_HOME") == 0);
    REQUIRE(unsetenv("XDG_CONFIG_HOME") == 0);
    return home;
}

static job_result load(bool read_only, bool with_game) {
    job_result result = {0};
    job_run(&(job_request){.kind = JOB_LOAD, .load = {read_only, with_game}}, NULL, &result);
    return result;
}

/* Returns the problem that came of it. */
static const char *save(player *you, const char *moves) {
    you->warned[0] = '\0';
    player_turn(you, moves);
    player_wait(you, 500);
    return you->warned;
}

static void a_burst_of_moves_is_one_write_and_the_last_is_on_disk_at_the_end(void) {
    const sandbox_text home = move_in();
    player you;
    player_start_with(&you, 3, load(false, true));
    you.slow_disk = true;
    for (int i = 0; i < 50; i++) {
        player_turn(&you, "R U'");
        player_wait(&you, 100);
    }
    CU_ASSERT_EQUAL(you.asked[JOB_SAVE_GAME].id, 1);
    game_finish(you.game);
    you.slow_disk = false;
    player_wait(&you, 0);
    CU_ASSERT_EQUAL(you.asked[JOB_SAVE_GAME].id, 2);
    ASSERT_TEXT(you.warned, "");
    job_result loaded = load(false, true);
    CU_ASSERT_EQUAL(loaded.load.records[TAB_PLAY].line.cursor, 101);
    job_result_free(&loaded);
    player_end(&you);
    sandbox_leave(&home);
}

static void a_real_cube_is_followed_on_from_its_file_and_each_place_has_its_own(void) {
    const sandbox_text home = move_in();
    sandbox_put(".local/state/rubik/my-cube", sandbox_get(TEST_DATA "/store/my_cube_v2").text);
    sandbox_put(SETTINGS, sandbox_get(TEST_DATA "/store/settings_v1_following").text);
    player you;
    player_start_with(&you, 3, load(false, true));
    you.log = &(player_log){.folder = home};
    CU_ASSERT_EQUAL(you.view->settings->value[SETTING_FOLLOWING], TAB_MY_CUBE);
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    ASSERT_TEXT(you.said, "Turn the right side (red) downwards.");
    ASSERT_TEXT(you.view->palette.names.of[FACE_D], "blue");
    player_press(&you, KEY_LEFT, 0);
    player_do(&you, COMMAND_OPEN_LEARN);
    player_turn(&you, "F");
    player_do(&you, COMMAND_OPEN_TIMER);
    ASSERT_TEXT(save(&you, "L"), "");
    player_end(&you);
    ASSERT_CONTAINS(sandbox_get(".local/state/rubik/my-cube").text, "cursor\nmoves U' R'");
    ASSERT_CONTAINS(sandbox_get(".local/state/rubik/learn").text, "moves F\n");
    ASSERT_CONTAINS(sandbox_get(".local/state/rubik/timer").text, "moves L\n");
    CU_ASSERT(!files_exists(GAME));
    sandbox_leave(&home);
}

static void a_damaged_or_newer_game_is_set_aside(void) {
    static const char *const cases[][3] = {
        {"not a game", GAME ".damaged", "is damaged"},
        {"nor is this", GAME ".damaged-2", "is damaged"},
        {"rubik-game 4\nwho knows\n", GAME ".newer", "is from a newer Rubik"}};
    const sandbox_text home = move_in();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_put(GAME, cases[i][0]);
        player you;
        player_start_with(&you, 3, load(false, true));
        ASSERT_CONTAINS(you.warned, cases[i][2]);
        ASSERT_CONTAINS(you.warned, cases[i][1]);
        save(&you, "R");
        player_end(&you);
        ASSERT_TEXT(sandbox_get(cases[i][1]).text, cases[i][0]);
        ASSERT_CONTAINS(sandbox_get(GAME).text, "moves R");
    }
    sandbox_leave(&home);
}

static void a_game_that_was_not_loaded_is_never_overwritten(void) {
    const sandbox_text home = move_in();
    sandbox_put(GAME, "not a game");
    for (int read_only = 0; read_only <= 1; read_only++) {
        player you;
        player_start_with(&you, 3, load(read_only, read_only));
        save(&you, "R");
        player_end(&you);
        ASSERT_TEXT(sandbox_get(GAME).text, "not a game");
    }
    sandbox_leave(&home);
}

static void a_full_disk_is_reported_once_and_keeps_the_old_game(void) {
    const sandbox_text home = move_in();
    player you;
    player_start_with(&you, 3, load(false, true));
    save(&you, "R");
    sandbox_limit_files(20);
    save(&you, "U");
    const player first = you;
    save(&you, "F");
    sandbox_limit_files(0);
    ASSERT_CONTAINS(first.warned, "cannot be saved");
    ASSERT_TEXT(you.warned, "");
    ASSERT_CONTAINS(sandbox_get(GAME).text, "moves R\n");
    ASSERT_TEXT(save(&you, "D"), "The game is saved now.");
    ASSERT_CONTAINS(sandbox_get(GAME).text, "moves R U F D");
    player_end(&you);
    sandbox_leave(&home);
}

static void a_game_that_the_disk_refused_is_tried_again_at_the_end(void) {
    const sandbox_text home = move_in();
    player you;
    player_start_with(&you, 3, load(false, true));
    sandbox_limit_files(20);
    save(&you, "U");
    sandbox_limit_files(0);
    ASSERT_TEXT(sandbox_get(GAME).text, "(none)");
    game_finish(you.game);
    player_wait(&you, 0);
    ASSERT_CONTAINS(sandbox_get(GAME).text, "moves U");
    player_end(&you);
    sandbox_leave(&home);
}

static void with_no_home_it_says_so_once(void) {
    const sandbox_text home = move_in();
    REQUIRE(unsetenv("HOME") == 0);
    player you;
    player_start_with(&you, 3, load(false, true));
    ASSERT_TEXT(you.warned, "");
    ASSERT_CONTAINS(save(&you, "R"), "HOME is not set");
    ASSERT_TEXT(save(&you, "U"), "");
    player_end(&you);
    sandbox_leave(&home);
}

static void good_settings_are_rescued_from_a_damaged_file(void) {
    static const char damaged[] = "rubik-settings 1\nkeys = piano\ntheme = light\n";
    const sandbox_text home = move_in();
    sandbox_put(SETTINGS, damaged);
    player you;
    player_start_with(&you, 3, load(false, true));
    CU_ASSERT_EQUAL(you.view->settings->value[SETTING_THEME], THEME_LIGHT);
    ASSERT_CONTAINS(you.warned, "line 2: keys should be classic, gamer or cstimer");
    player_end(&you);
    ASSERT_TEXT(sandbox_get(SETTINGS ".damaged").text, damaged);
    ASSERT_CONTAINS(sandbox_get(SETTINGS).text, "theme = light");
    sandbox_leave(&home);
}

static void a_long_game_keeps_its_latest_cubes_and_the_other_size(void) {
    const sandbox_text home = move_in();
    player you;
    player_start_with(&you, 2, load(false, true));
    player_turn(&you, "F");
    player_do(&you, COMMAND_SWITCH_SIZE);
    for (int i = 0; i < SAVED_CUBES + 50; i++) {
        player_turn(&you, "R U");
        player_do(&you, COMMAND_RESET);
    }
    player_turn(&you, "D L");
    player_do(&you, COMMAND_UNDO);
    save(&you, "");
    player_end(&you);

    player_start_with(&you, 2, load(false, true));
    CU_ASSERT_EQUAL(you.view->board->history.record.setup_count, SAVED_CUBES + 1);
    player_do(&you, COMMAND_REDO);
    CU_ASSERT(player_has(&you, 3, "D L"));
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT(player_has(&you, 2, "F"));
    player_end(&you);
    sandbox_leave(&home);
}

static job_result save_picture(const char *path) {
    uint8_t pixels[5 * 3 * 3] = {0};
    job_result result = {0};
    job_run(&(job_request){.kind = JOB_SAVE_PICTURE, .picture = {{5, 3, pixels}, path, NULL, NULL}},
            NULL, &result);
    return result;
}

static void a_picture_that_is_not_written_names_the_file_and_the_cause(void) {
    job_result result = save_picture("no/such/cube.png");
    CU_ASSERT_EQUAL(result.status, RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(result.error.message, "no/such/cube.png: No such file");
    if (files_exists("/dev/full")) {
        result = save_picture("/dev/full");
        CU_ASSERT_EQUAL(result.status, RUBIK_SYSTEM_ERROR);
        ASSERT_CONTAINS(result.error.message, "No space left");
    }
}

static void what_the_disk_refused_is_saved_by_itself_once_there_is_room(void) {
    const sandbox_text home = move_in();
    player you;
    player_start_with(&you, 3, load(false, true));
    sandbox_limit_files(20);
    player_set(&you, SETTING_THEME, THEME_LIGHT);
    save(&you, "U");
    player_set(&you, SETTING_VIEW, VIEW_FLAT);
    player_wait(&you, 100000);
    sandbox_limit_files(0);
    CU_ASSERT_EQUAL(you.warnings, 2);
    CU_ASSERT_EQUAL(you.asked[JOB_SAVE_GAME].id, 8); /* after 1, 2, 4, 8, 16 and then each 30 s */
    player_tick(&you, you.view->now + 30000);
    CU_ASSERT_EQUAL(you.warnings, 4);
    ASSERT_TEXT(player_notice(&you), "The settings are saved now.");
    ASSERT_CONTAINS(sandbox_get(GAME).text, "moves U");
    ASSERT_CONTAINS(sandbox_get(SETTINGS).text, "theme = light");
    ASSERT_CONTAINS(sandbox_get(SETTINGS).text, "view = flat");
    player_end(&you);
    sandbox_leave(&home);
}

static void what_is_refused_to_the_end_is_printed(void) {
    const sandbox_text home = move_in();
    for (int is_game = 0; is_game <= 1; is_game++) {
        player you;
        player_start_with(&you, 2, load(false, true));
        sandbox_limit_files(20);
        player_turn(&you, is_game ? "U U' R" : "");
        player_set(&you, SETTING_THEME, is_game ? THEME_DARK : THEME_LIGHT);
        game_finish(you.game);
        player_wait(&you, 60000);
        sandbox_limit_files(0);
        CU_ASSERT_EQUAL(you.warnings, 2);
        ASSERT_TEXT(
            you.warned,
            is_game
                ? "The game was not saved. To go on, paste its state: UFUFRRRRFDFDDBDBLLLLUBUB\n"
                  "It came from UUUURRRRFFFFDDDDLLLLBBBB by these moves: U U' R"
                : "These settings were not saved:\ntheme = light");
        player_end(&you);
    }
    sandbox_leave(&home);
}

static void each_window_saves_only_the_settings_that_it_changed(void) {
    const sandbox_text home = move_in();
    player one;
    player two;
    player_start_with(&one, 3, load(false, false));
    player_start_with(&two, 3, load(false, false));
    player_set(&one, SETTING_THEME, THEME_LIGHT);
    player_set(&one, SETTING_VIEW, VIEW_FLAT);
    player_do_with(&one, COMMAND_SET_COLOUR, FACE_U, 6);
    save(&one, "");
    player_set(&two, SETTING_VIEW, VIEW_FLAT);
    player_set(&two, SETTING_VIEW, VIEW_3D);
    save(&two, "");
    player_set(&one, SETTING_KEYS, KEYS_GAMER);
    save(&one, "");
    static const char *const lines[] = {"theme = light", "view = 3d", "keys = gamer",
                                        "own-colours = #ff8fc0"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        ASSERT_CONTAINS(sandbox_get(SETTINGS).text, lines[i]);
    }
    player_end(&two);
    player_end(&one);
    sandbox_leave(&home);
}

typedef struct {
    thread_handle thread;
    job_request request;
    job_result result;
} saving_window;

static void run_saving(void *context) {
    saving_window *window = context;
    job_run(&window->request, NULL, &window->result);
}

static void saves_at_the_same_moment_all_count(void) {
    static saving_window windows[SETTING_COUNT];
    const sandbox_text home = move_in();
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        job_request *request = &windows[setting].request;
        request->kind = JOB_SAVE_SETTINGS;
        request->settings.has[setting] = true;
        request->settings.values.value[setting] = setting_info_of(setting)->initial == 0;
        REQUIRE(thread_start(&windows[setting].thread, run_saving, &windows[setting]) == 0);
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        thread_join(&windows[setting].thread);
    }
    job_result loaded = load(false, false);
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        /* One that gave up waiting says so, and is tried again. */
        CU_ASSERT_EQUAL(loaded.load.settings.value[setting] != setting_info_of(setting)->initial,
                        windows[setting].result.status == RUBIK_OK);
    }
    job_result_free(&loaded);
    sandbox_leave(&home);
}

static void linked_settings_that_were_damaged_meanwhile_stay_linked(void) {
    const sandbox_text home = move_in();
    sandbox_put("dotfiles/rubik", "rubik-settings 1\n");
    REQUIRE(files_make_folder(".config/rubik") == 0);
    REQUIRE(symlink("../../dotfiles/rubik", SETTINGS) == 0);
    player you;
    player_start_with(&you, 3, load(false, false));
    sandbox_put("dotfiles/rubik", "rubik-settings 1\nkeys = gamer\nkyes = gamer\n");
    player_set(&you, SETTING_THEME, THEME_LIGHT);
    ASSERT_CONTAINS(save(&you, ""), "dotfiles/rubik.damaged");
    ASSERT_CONTAINS(sandbox_get("dotfiles/rubik.damaged").text, "kyes");
    ASSERT_CONTAINS(sandbox_get("dotfiles/rubik").text,
                    "keys = gamer\ncolours = western\ntheme = light");
    ASSERT_CONTAINS(sandbox_get(SETTINGS).text, "theme = light");
    player_end(&you);
    sandbox_leave(&home);
}

SUITE(TEST(what_the_disk_refused_is_saved_by_itself_once_there_is_room),
      TEST(what_is_refused_to_the_end_is_printed),
      TEST(each_window_saves_only_the_settings_that_it_changed),
      TEST(saves_at_the_same_moment_all_count),
      TEST(linked_settings_that_were_damaged_meanwhile_stay_linked),
      TEST(a_game_that_the_disk_refused_is_tried_again_at_the_end),
      TEST(a_picture_that_is_not_written_names_the_file_and_the_cause),
      TEST(a_burst_of_moves_is_one_write_and_the_last_is_on_disk_at_the_end),
      TEST(a_real_cube_is_followed_on_from_its_file_and_each_place_has_its_own),
      TEST(a_damaged_or_newer_game_is_set_aside),
      TEST(a_game_that_was_not_loaded_is_never_overwritten),
      TEST(a_full_disk_is_reported_once_and_keeps_the_old_game), TEST(with_no_home_it_says_so_once),
      TEST(good_settings_are_rescued_from_a_damaged_file),
      TEST(a_long_game_keeps_its_latest_cubes_and_the_other_size))
