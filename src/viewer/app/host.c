/* What the game asks of the machine: the terminal, the clipboard, files and the window. */
#include "viewer/app/app.h"

#include "core/platform/folders.h"
#include "core/platform/system.h"
#include "core/teach/beginner.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

void host_warn(const char *line) {
    fprintf(stderr, "rubik: %s\n", line);
}

static void warn(void *context, const char *line) {
    (void)context;
    host_warn(line);
}

static void print(void *context, const char *line) {
    app_state *app = context;
    if ((puts(line) < 0 || fflush(stdout) != 0) && !app->output_failed) {
        app->output_failed = true;
        fprintf(stderr, "rubik: hints cannot be printed (%s), but the window still shows them\n",
                files_explain(errno).text);
    }
}

static bool copy(void *context, const char *text) {
    app_state *app = context;
    const bool copied = SDL_SetClipboardText(text) == 0;
    if (!copied) {
        notify(app->game, NOTICE_PROBLEM, "The clipboard did not take it: %s", SDL_GetError());
    }
    return copied;
}

static void paste(app_state *app) {
    char *text = SDL_GetClipboardText();
    game_paste(app->game, text != NULL ? text : "");
    SDL_free(text);
}

bool host_open_file(app_state *app, const char *path, int size) {
    const char *slash = strrchr(path, '/');
    cube_source *source = NULL;
    rubik_error error;
    if (cube_source_open_file(path, (source_options){.size = size, .layout = SOURCE_DETECT},
                              &source, &error) != RUBIK_OK) {
        notify_error(app->game, text_safe(path).text, &error);
        return false;
    }
    const char *name = strcmp(path, "-") == 0              ? "The input"
                       : slash != NULL && slash[1] != '\0' ? slash + 1
                                                           : path;
    const bool opened = collection_open(app->game, source, name);
    cube_source_close(source);
    return opened;
}

static void perform(void *context, command_id command) {
    app_state *app = context;
    switch (command) {
    case COMMAND_PASTE:
        paste(app);
        break;
    case COMMAND_PICTURE_CUBE:
    case COMMAND_PICTURE_NET:
        pictures_save(app, command == COMMAND_PICTURE_NET);
        break;
    case COMMAND_BUILD_TABLES:
        solving_build_tables(&app->solving, app->game);
        break;
    case COMMAND_CANCEL_TABLES:
        solving_cancel_tables(&app->solving, app->game);
        break;
    case COMMAND_RESET_VIEW:
        gesture_reset_view(&app->hand, app->game->now / 1000);
        break;
    case COMMAND_FULL_SCREEN:
        if (!window_toggle_full_screen(&app->window)) {
            notify(app->game, NOTICE_PROBLEM, "Full screen is not available: %s", SDL_GetError());
        }
        break;
    case COMMAND_QUIT:
        app->quitting = true;
        break;
    default:
        break;
    }
}

static key_phrase keys_for(void *context, cube_move move) {
    const app_state *app = context;
    return keymap_phrase(&app->keys, move);
}

game_host host_of(app_state *app) {
    return (game_host){.context = app,
                       .print = print,
                       .warn = warn,
                       .copy = copy,
                       .perform = perform,
                       .keys_for = keys_for,
                       .read_times = times_read_new,
                       .save_times = times_save,
                       .date = files_unix_time,
                       .teach = beginner_lesson,
                       .practice = beginner_practice};
}
