/* What lasts from one run to the next: the settings, the person's keys, and the game. */
#include "viewer/app/app.h"

#include "core/platform/folders.h"
#include "core/platform/system.h"
#include "core/platform/text_decoder.h"

#include <errno.h>

enum {
    SAVE_DELAY_MS = 400, /* a burst of moves is one write */
    POLL_MS = 100,
    LARGEST_KEY_FILE = 1 << 20,
    MOST_KEY_FAULTS = 20
};

static void tell(app_state *app, const store_problem *problem) {
    if (problem->text[0] != '\0') {
        notify(app->game, NOTICE_PROBLEM, "%s", problem->text);
    }
}

typedef struct {
    game_state *game;
    int left; /* how many more faults to show */
} fault_log;

static void tell_key_fault(void *context, const rubik_error *error) {
    fault_log *log = context;
    if (log->left-- > 0) {
        notify_error(log->game, "keys.conf", error);
    }
}

static void make_keymap(app_state *app, int most_faults) {
    fault_log log = {app->game, most_faults};
    app->key_preset = game_setting(app->game, SETTING_KEYS);
    keymap_load_preset(&app->keys, (key_preset)app->key_preset);
    if (app->key_file.data != NULL) {
        keymap_read_file(&app->keys, app->key_file.data, app->key_file.size, tell_key_fault, &log);
    }
}

static void load_keys(app_state *app) {
    char path[FILES_PATH_SIZE];
    if (files_folder(FILES_CONFIG, path) == 0 && files_join(path, "keys.conf", path) == 0) {
        const int failure = text_decode_file(path, LARGEST_KEY_FILE, &app->key_file);
        if (failure != 0 && failure != ENOENT && failure != ENOTDIR) {
            notify(app->game, NOTICE_PROBLEM, "%s cannot be read: %s", path,
                   files_explain(failure).text);
        }
    }
    make_keymap(app, MOST_KEY_FAULTS);
}

static void load_game(app_state *app) {
    game_record record = {0};
    store_problem problem;
    if (store_load_game(app->keeper, &record, &problem)) {
        game_resume(app->game, &record);
    }
    tell(app, &problem);
}

bool keeping_load(app_state *app, const app_options *options) {
    store_problem problem = {""};
    app->keeper = store_create(options->screenshot != NULL);
    if (app->keeper != NULL) {
        game_options start = {.host = host_of(app),
                              .remembered = store_load_settings(app->keeper, &problem),
                              .seed = options->has_seed ? options->seed : files_random_seed(),
                              .size = options->size != 0 ? options->size : 3,
                              .now = app_clock()};
        start.settings = start.remembered;
        for (int setting = 0; setting < SETTING_COUNT; setting++) {
            const int chosen = options->chosen[setting];
            start.settings.value[setting] = chosen >= 0 ? chosen : start.settings.value[setting];
        }
        app->game = game_create(&start);
    }
    if (app->game == NULL) {
        host_warn(rubik_status_text(RUBIK_NO_MEMORY));
        return false;
    }
    tell(app, &problem);
    load_keys(app);
    if (!options->fresh) {
        load_game(app);
    }
    app->saved_game = app->game->history.revision;
    app->save_at = TIME_NEVER;
    return true;
}

void keeping_follow_preset(app_state *app) {
    if (app->key_preset != game_setting(app->game, SETTING_KEYS)) {
        make_keymap(app, 0);
    }
}

void keeping_save(app_state *app) {
    const game_state *game = app->game;
    if (app->saved_game != game->history.revision) {
        store_save_game(app->keeper, &game->history.record);
    }
    if (app->saved_settings != game->settings_revision) {
        store_save_settings(app->keeper, &game->remembered);
    }
    app->saved_game = game->history.revision;
    app->saved_settings = game->settings_revision;
    app->save_at = TIME_NEVER;
}

game_time keeping_update(app_state *app) {
    const game_state *game = app->game;
    keeping_follow_preset(app);
    if (app->saved_game != game->history.revision ||
        app->saved_settings != game->settings_revision) {
        app->save_at = fmin(app->save_at, game->now + SAVE_DELAY_MS);
    }
    if (game->now >= app->save_at) {
        keeping_save(app);
    }
    /* Asked first, so that a problem which comes just after the look is found by the next one. */
    const bool busy = store_is_busy(app->keeper);
    const store_problem problem = store_take_problem(app->keeper);
    tell(app, &problem);
    return busy || problem.text[0] != '\0' ? fmin(app->save_at, game->now + POLL_MS) : app->save_at;
}

void keeping_finish(app_state *app) {
    const store_problem problem = store_destroy(app->keeper);
    if (problem.text[0] != '\0') {
        host_warn(problem.text);
    }
    files_content_free(&app->key_file);
}
