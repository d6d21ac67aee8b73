#include "viewer/app/app.h"

#include "core/platform/folders.h"
#include "core/platform/system.h"
#include "viewer/app/keyboard.h"

#include <stdlib.h>
#include <string.h>

game_time app_clock(void) {
    return (game_time)files_clock_ns() / 1e6;
}

/* If the queue is full the loop is awake anyway, and it also polls while a worker is busy. */
static void wake(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static bool looks_like_a_path(const char *text) {
    const char *dot = strrchr(text, '.');
    const bool has_extension =
        dot != NULL &&
        (strcmp(dot, ".txt") == 0 || strcmp(dot, ".csv") == 0 || strcmp(dot, ".json") == 0);
    const bool has_root = (text[0] == '/' && text[1] != '/' && text[1] != '*') ||
                          strncmp(text, "./", 2) == 0 || strncmp(text, "../", 3) == 0;
    return has_root || (has_extension && strstr(text, "//") == NULL);
}

/* It comes on top of the saved game, so it can be undone. */
static bool open_argument(app_state *app, const app_options *options) {
    const char *cube = options->cube;
    if (cube == NULL) {
        if (options->size != 0 && options->size != game_cube(app->game)->size) {
            game_do(app->game, (game_command){.id = COMMAND_SWITCH_SIZE});
        }
        return true;
    }
    const int size = options->size != 0 ? options->size : 3;
    if (strcmp(cube, "-") == 0 || files_exists(cube) || looks_like_a_path(cube)) {
        return host_open_file(app, cube, size);
    }
    return collection_open_text(app->game, cube, strlen(cube), size, "The cube");
}

static rubik_status open_window(app_state *app, const app_options *options, rubik_error *error) {
    rubik_status status = window_open(&app->window, options->width, options->height,
                                      options->screenshot != NULL, error);
    if (status == RUBIK_OK) {
        status = renderer_create(SDL_GL_GetProcAddress, &app->painter, error);
    }
    if (status == RUBIK_OK) {
        app->window.has_vsync &= !renderer_is_software();
        ui_prepare(&app->ui, app->game, &app->keys, renderer_measurer(app->painter));
        keyboard_read_caps(&app->keys.caps);
        stamps_correct(&app->stamps);
    }
    return status;
}

static rubik_status take_screenshot(app_state *app, const app_options *options,
                                    rubik_error *error) {
    const bool sized = options->width > 0;
    game_tick(app->game, app_clock());
    const render_frame frame =
        frame_compose(app, (window_size){sized ? options->width : WINDOW_USUAL_WIDTH,
                                         sized ? options->height : WINDOW_USUAL_HEIGHT, 1});
    return pictures_write(app, &frame, options->screenshot, error);
}

/* Sleeps until an event comes or the time is up, and handles all that have come. */
static void take_events(app_state *app, game_time until) {
    SDL_Event event;
    const game_time wait = ceil(fmax(until - app_clock(), 0));
    bool has_event = isinf(wait) ? SDL_WaitEvent(&event) : SDL_WaitEventTimeout(&event, (int)wait);
    game_tick(app->game, app_clock());
    for (; has_event; has_event = SDL_PollEvent(&event)) {
        events_handle(app, &event);
    }
}

static void run_loop(app_state *app) {
    game_tick(app->game, app_clock());
    frame_present(app);
    /* Whatever the first frame can do without comes after it. */
    window_set_icon(&app->window);
    solving_look_for_tables(&app->solving, app->game);

    game_time next_frame = 0;
    game_time wake_at = 0;
    while (!app->quitting) {
        take_events(app, wake_at);
        solving_collect(&app->solving, app->game);
        const game_time now = app_clock();
        game_time next_change = game_tick(app->game, now);
        events_drop_stale_drag(app);
        gesture_tick(&app->hand, now / 1000);
        const game_time next_errand =
            fmin(solving_dispatch(&app->solving, app->game, window_is_visible(&app->window)),
                 keeping_update(app));

        /* Anything may have changed the picture, so one is owed until it has been composed. */
        if (now < next_frame || gesture_is_moving(&app->hand)) {
            next_change = now;
        }
        if (now >= next_frame) {
            const game_time period = window_frame_period(&app->window);
            const bool drew = frame_present(app);
            if (drew || next_change <= app->game->now) {
                /* Keeping to the beat stops late wake-ups from adding up. */
                next_frame = (now - next_frame < period ? next_frame : now) + period;
            }
        }
        wake_at = fmin(fmax(next_change, next_frame), next_errand);
    }
}

static bool start_and_run(app_state *app, const app_options *options) {
    rubik_error error;
    if (!keeping_load(app, options) || !open_argument(app, options)) {
        return false;
    }
    rubik_status status = open_window(app, options, &error);
    if (status == RUBIK_OK) {
        status = options->screenshot != NULL ? take_screenshot(app, options, &error)
                                             : solving_start(&app->solving, wake, &error);
    }
    if (status != RUBIK_OK) {
        host_warn(error.message);
        return false;
    }
    if (options->screenshot == NULL) {
        run_loop(app);
        keeping_save(app);
    }
    return true;
}

int app_run(const app_options *options) {
    app_state *app = calloc(1, sizeof *app);
    if (app == NULL) {
        host_warn(rubik_status_text(RUBIK_NO_MEMORY));
        return EXIT_REFUSED;
    }
    app->hand = gesture_start();
    const bool ran = start_and_run(app, options);
    keeping_finish(app);
    solving_stop(&app->solving);
    renderer_destroy(app->painter);
    window_close(&app->window);
    game_destroy(app->game);
    free(app);
    return ran ? EXIT_SUCCESS : EXIT_REFUSED;
}
