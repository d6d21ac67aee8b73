#include "viewer/app/app.h"

#include "core/platform/files.h"
#include "core/platform/system.h"
#include "viewer/app/picture_queue.h"
#include "viewer/app/user_keys.h"
#include "viewer/game/sizes.h"
#include "viewer/ui/controls.h"
#include "viewer/ui/spoken.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOW_FILE_MS = 1000 };

struct app_state {
    const app_options *options;
    app_shell shell;
    game_state *game;
    const game_view *view;
    app_display display;
    app_mouse mouse;
    app_touch touch;
    move_announcer announcer;
    user_keys keys;
    picture_queue pictures;

    /* A dropped file that is being read, while the game holds all input. */
    struct {
        uint64_t id; /* 0 if there is none */
        game_time slow_at;
        bool may_be_stopped; /* by Esc, as a notice has said */
    } reading;

    bool has_drawn, ticked;
    bool quitting, failed, output_failed;
};

game_time app_clock(void) {
    return (game_time)system_clock_ns() / 1e6;
}

void app_warn(const char *line) {
    fprintf(stderr, "rubik: %s\n", line);
}

static void fail(app_state *app, const char *message) {
    app_warn(message);
    app->quitting = app->failed = true;
}

/* ---- Pictures ---- */

static rubik_status save_picture(app_state *app, picture_subject subject, rubik_error *error) {
    return picture_queue_add(&app->pictures, &app->display, &app->mouse.gesture, subject,
                             app->options->screenshot, error);
}

static void receive_picture(app_state *app, const job_result *result) {
    app->pictures.is_saving = false;
    if (app->options->screenshot != NULL && result->status != RUBIK_OK) {
        fail(app, result->error.message);
    } else if (result->status != RUBIK_OK) {
        game_notify(app->game, NOTICE_PROBLEM,
                    notice_of_error("The picture was not saved", &result->error).text);
    } else {
        game_notify(app->game, NOTICE_PLAIN, result->notices[0].text);
    }
}

/* ---- The game's host ---- */

static void warn(void *context, const char *line) {
    (void)context;
    app_warn(line);
}

static void print(void *context, const char *line) {
    app_state *app = context;
    if ((puts(line) < 0 || fflush(stdout) != 0) && !app->output_failed) {
        app->output_failed = true;
        fprintf(stderr, "rubik: hints cannot be printed (%s), but the window still shows them\n",
                files_explain(errno).text);
    }
}

static rubik_status copy(void *context, const char *text, rubik_error *error) {
    const app_state *app = context;
    return app->shell.copy(app->shell.context, text, error);
}

static rubik_status perform(void *context, command_id command, rubik_error *error) {
    app_state *app = context;
    rubik_status status = RUBIK_OK;
    if (command == COMMAND_PICTURE_CUBE || command == COMMAND_PICTURE_NET) {
        status =
            save_picture(app, command == COMMAND_PICTURE_NET ? PICTURE_NET : PICTURE_CUBE, error);
        if (status != RUBIK_OK) {
            error_set(error, status, "The picture was not saved: %.400s", error->message);
        }
    } else if (command == COMMAND_FULL_SCREEN) {
        status = app->shell.toggle_full_screen(app->shell.context, error);
    } else if (command == COMMAND_RESET_VIEW) {
        gesture_reset_view(&app->mouse.gesture, app->view->now / 1000);
    }
    app->quitting |= command == COMMAND_QUIT;
    return status;
}

static void say(void *context, const char *text) {
    const app_state *app = context;
    if (app->options->screenshot == NULL) {
        app->shell.say(app->shell.context, text);
    }
}

static short_text keys_for(void *context, cube_move move) {
    const app_state *app = context;
    const keymap *keys = &app->keys.map;
    return keymap_phrase_after(keys, control_digit_to_press(&app->display.ui, keys, move), move);
}

/* ---- A dropped file that does not end ---- */

static void note_reading(app_state *app, const job_request *request) {
    app->reading.id = request->cubes.source == INPUT_FILE ? request->id : 0;
    app->reading.slow_at = app_clock() + SLOW_FILE_MS;
    app->reading.may_be_stopped = false;
}

static void offer_to_stop_reading(app_state *app, game_time now) {
    if (app->reading.id != 0 && !app->reading.may_be_stopped && now >= app->reading.slow_at) {
        app->reading.may_be_stopped = true;
        game_notify(app->game, NOTICE_PROBLEM,
                    app->display.size.is_touch ? "The file is still being read."
                                               : "The file is still being read. Esc stops that.");
    }
}

static void stop_reading(app_state *app) {
    job_result result = {.kind = JOB_READ_CUBES, .id = app->reading.id, .ended = true};
    job_result_add_notice(&result, NOTICE_PROBLEM, "The file was not loaded: reading was stopped.");
    app->reading.id = 0;
    app->shell.start_job(app->shell.context,
                         &(job_request){.kind = JOB_READ_CUBES, .only_cancels = true});
    game_receive(app->game, &result);
}

/* ---- Keys ---- */

static void take_input(app_state *app, game_input input) {
    if (input.kind == INPUT_KEY) {
        input.command = control_key_command(&app->display.ui, &app->keys.map, &input.key);
    } else if (input.kind == INPUT_FOCUS && input.command.value == 0) {
        mouse_handle(&app->mouse, app->game, &app->display,
                     &(mouse_event){.kind = MOUSE_CANCEL, .time = input.command.time});
    }
    if (input.command.id == COMMAND_ESCAPE && app->reading.id != 0 && app->reading.may_be_stopped) {
        stop_reading(app);
    } else if (input.kind != INPUT_KEY || !ui_scroll_by_key(&app->display.ui, &input)) {
        game_take(app->game, &input);
    }
}

/* ---- A screen reader ---- */

static void take_element_event(app_state *app, const element_event *event) {
    ui_state *ui = &app->display.ui;
    const bool is_listed = event->index >= 0 && (size_t)event->index < ui->canvas.elements.count;
    const ui_element *element = is_listed ? &ui->canvas.elements.items[event->index] : NULL;
    if (event->kind == ELEMENT_FOCUS) {
        canvas_focus(&ui->canvas, element);
    } else if (is_listed && (event->kind == ELEMENT_SET_VALUE) == (element->role == ROLE_SLIDER)) {
        game_command command = ui_use_element(ui, element, event->value);
        command.time = event->time;
        game_take(app->game, &(game_input){.kind = INPUT_COMMAND, .command = command});
    }
}

const ui_element *app_elements(const app_state *app, size_t *count) {
    *count = app->display.ui.canvas.elements.count;
    return app->display.ui.canvas.elements.items;
}

const char *app_announcement(const app_state *app, uint64_t *serial) {
    *serial = app->announcer.serial;
    return app->announcer.words.text;
}

/* ---- Jobs ---- */

static void start_job(app_state *app, job_kind kind) {
    job_request request;
    if (game_next_request(app->game, kind, &request)) {
        if (kind == JOB_READ_CUBES) {
            note_reading(app, &request);
        }
        app->shell.start_job(app->shell.context, &request);
    }
}

/* The long jobs wait for the first frame, which should not have to share the processor. */
static void start_jobs(app_state *app, bool long_ones) {
    /* The input that one file has held may be another. */
    for (start_job(app, JOB_READ_CUBES); app->quitting && app->reading.id != 0;
         start_job(app, JOB_READ_CUBES)) {
        stop_reading(app);
    }
    if (app->quitting && app->has_drawn) {
        game_finish(app->game);
    }
    for (job_kind kind = 0; kind < JOB_KIND_COUNT && (long_ones || !job_may_be_dropped(kind));
         kind++) {
        start_job(app, kind);
    }
    job_request request;
    if (picture_queue_take(&app->pictures, &request)) {
        app->shell.start_job(app->shell.context, &request);
    }
}

/* The command line's cube comes on top of the saved game, so it can be undone. */
static void take_arguments(app_state *app) {
    const app_options *options = app->options;
    const tab_id last = (tab_id)app->view->settings->value[SETTING_FOLLOWING];
    const bool resumes = options->cube == NULL && options->size == 0 &&
                         !cube_is_solved(board_cube(app->view->boards[last]));
    const tab_id tab = options->has_tab ? options->tab : resumes ? last : TAB_PLAY;
    game_take(app->game, &(game_input){.command.id = command_of_tab(tab)});
    if (options->cube != NULL) {
        game_take(app->game, &(game_input){.kind = INPUT_ARGUMENT,
                                           .command.value = options->size != 0 ? options->size : 3,
                                           .text = options->cube});
    } else if (options->size != 0 &&
               (tab == TAB_PLAY || options->size != sizes_current(app->view))) {
        /* Even if Play has that size already, it is a choice that other tabs follow. */
        game_take(app->game,
                  &(game_input){.command = {.id = COMMAND_SWITCH_SIZE, .value = options->size}});
    }
}

static void receive(app_state *app, job_result *result) {
    if (result->kind == JOB_SAVE_PICTURE) {
        receive_picture(app, result);
        return;
    }
    /* With no window yet, it is the command line's cube that was refused. */
    if (result->kind == JOB_READ_CUBES && result->cubes.count == 0 &&
        (result->text.bytes == NULL || result->timer.has_export) &&
        result->sighting.image.pixels == NULL && app->display.renderer == NULL) {
        app->quitting = app->failed = true;
    }
    if (result->kind == JOB_READ_CUBES && result->id == app->reading.id) {
        app->reading.id = 0;
    }
    game_receive(app->game, result);
    if (result->kind == JOB_LOAD) {
        app->announcer = (move_announcer){0}; /* the saved game's moves are no news */
        user_keys_load(&app->keys, &result->text, app->game);
        take_arguments(app);
    }
}

/* ---- Start, event and frame ---- */

app_state *app_start(const app_options *options, app_shell shell) {
    app_state *app = calloc(1, sizeof *app);
    game_options start = {
        .host = {app, print, warn, copy, perform, keys_for, system_unix_time, say, shell.address},
        .read_only = options->screenshot != NULL,
        .fresh = options->fresh,
        .seed = options->has_seed ? options->seed : system_random_seed(),
        .size = options->size != 0 ? options->size : 3,
        .now = app_clock()};
    memcpy(start.flags, options->chosen, sizeof start.flags);
    game_state *game = app != NULL ? game_create(&start) : NULL;
    if (game == NULL) {
        app_warn(rubik_status_text(RUBIK_NO_MEMORY));
        free(app);
        return NULL;
    }
    app->options = options;
    app->shell = shell;
    app->keys.kept = shell.kept_keys;
    app->game = game;
    app->view = game_view_of(game);
    app->mouse.gesture = gesture_start();
    start_jobs(app, false);
    return app;
}

static void open_display(app_state *app, render_host host) {
    const app_options *options = app->options;
    rubik_error error;
    rubik_status status = display_open(&app->display, host, app->view, &app->keys.map, &error);
    if (status == RUBIK_OK && options->screenshot != NULL) {
        app->display.size =
            options->width > 0 ? (app_surface){options->width, options->height, 1, true, false}
            : options->bare    ? (app_surface){BARE_SIZE, BARE_SIZE, 1, true, false}
                               : (app_surface){USUAL_WIDTH, USUAL_HEIGHT, 1, true, false};
        app->quitting = true;
        game_tick(app->game, app_clock());
        gesture_aim(&app->mouse.gesture, app->view->look.from_below, 0);
        app->mouse.gesture.camera = app->mouse.gesture.rest; /* there is no time to glide */
        status = save_picture(app, options->bare ? PICTURE_BARE : PICTURE_WINDOW, &error);
    }
    if (status != RUBIK_OK) {
        fail(app, error.message);
    }
}

void app_handle(app_state *app, const app_event *event) {
    if (app->has_drawn && !app->ticked) {
        app->ticked = true;
        game_tick(app->game, app_clock());
    }
    switch (event->kind) {
    case EVENT_OPENED:
        open_display(app, event->host);
        break;
    case EVENT_EXPOSED:
        app->display.drawn.valid = false;
        break;
    case EVENT_LAYOUT:
        app->keys.map.caps = *event->layout;
        break;
    case EVENT_INPUT:
        take_input(app, event->input);
        break;
    case EVENT_MOUSE:
        mouse_handle(&app->mouse, app->game, &app->display, &event->mouse);
        break;
    case EVENT_TOUCH:
        touch_handle(&app->touch, &app->mouse, app->game, &app->display, &event->touch);
        break;
    case EVENT_ELEMENT:
        take_element_event(app, &event->element);
        break;
    case EVENT_RESULT:
        receive(app, event->result);
        break;
    case EVENT_SOLVER_MESSAGE:
        game_hear_solver(app->game, event->message);
        break;
    case EVENT_NO_VOICE:
        game_lose_voice(app->game, event->message);
        break;
    case EVENT_SYSTEM:
        game_follow_system(app->game, event->wishes);
        break;
    case EVENT_NOTICE:
        game_notify(app->game, event->notice.kind, event->notice.text);
        break;
    case EVENT_QUIT:
        app->quitting = true;
        break;
    }
    user_keys_update(&app->keys, app->view);
    mouse_drop_stale_drag(&app->mouse, app->view);
    announcer_update(&app->announcer, app->view);
    start_jobs(app, false);
}

void app_deliver(app_state *app, job_result *result) {
    app_handle(app, &(app_event){.kind = EVENT_RESULT, .result = result});
    job_result_free(result);
}

app_frame_result app_frame(app_state *app, app_surface surface, bool may_draw) {
    const game_time now = app_clock();
    gesture *camera = &app->mouse.gesture;
    game_set_watched(app->game, surface.visible);
    offer_to_stop_reading(app, now);
    app_frame_result result = {.next = game_tick(app->game, now)};
    mouse_drop_stale_drag(&app->mouse, app->view);
    announcer_update(&app->announcer, app->view);
    gesture_aim(camera, app->view->look.from_below, now / 1000);
    gesture_tick(camera, now / 1000);
    const bool glides = touch_tick(&app->touch, &app->display, now);
    start_jobs(app, app->has_drawn);

    if (app->reading.id != 0 && !app->reading.may_be_stopped) {
        result.next = fmin(result.next, app->reading.slow_at);
    }
    /* Anything may have changed the picture, so one is due until it has been composed. */
    if (!may_draw || !app->has_drawn || gesture_is_moving(camera) || glides) {
        result.next = now;
    }
    if (may_draw && surface.visible && surface.width > 0 && surface.height > 0) {
        camera->reduced_motion = app->view->settings->value[SETTING_REDUCED_MOTION] != 0;
        app->display.size = surface;
        result.drew = display_draw(&app->display, camera);
    }
    result.points_at_control = ui_points_at_control(&app->display.ui);
    result.takes_text = app_text_field(app) != NULL;
    result.keeps_awake = app->view->place->keeps_awake;
    result.has_panel = app->view->panel != PANEL_NONE;
    result.can_go_back = result.has_panel || app->view->in != PLACE_PLAY;
    result.place = command_info_of(command_of_tab(app->view->tab))->name;
    result.background = app->display.ui.theme.background;
    app->has_drawn = true;
    app->ticked = false;
    return result;
}

bool app_binds_key(const app_state *app, const key_event *key) {
    key_event fresh = *key;
    fresh.repeated = fresh.released = false;
    return keymap_command(&app->keys.map, &fresh).id != COMMAND_NONE ||
           (key->modifiers == MODIFIER_ALT && app->view->place->takes_alt_keys);
}

const text_field *app_text_field(const app_state *app) {
    const game_view *view = app->view;
    return view->panel == PANEL_NONE && view->place->field != NULL ? view->place->field(view)
                                                                   : NULL;
}

bool app_is_running(const app_state *app) {
    return !app->quitting;
}

int app_stop(app_state *app) {
    const int status = app->failed ? EXIT_REFUSED : EXIT_SUCCESS;
    renderer_destroy(app->display.renderer);
    game_destroy(app->game);
    picture_queue_free(&app->pictures);
    user_keys_free(&app->keys);
    free(app);
    return status;
}
