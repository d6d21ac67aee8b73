/* Turns SDL's events into commands. */
#include "viewer/app/app.h"

#include "viewer/app/keyboard.h"

/* SDL stamps an event on a clock of its own, in whole milliseconds. */
static game_time time_of(const SDL_Event *event) {
    return app_clock() - (game_time)(Sint32)(SDL_GetTicks() - event->common.timestamp);
}

static void run(app_state *app, game_command command, game_time time) {
    if (command.id != COMMAND_NONE) {
        command.time = time;
        game_do(app->game, command);
    }
}

/* ---- Keys ---- */

static void handle_key(app_state *app, const SDL_Event *event) {
    /* The text that a press types comes as the next keyboard event. */
    SDL_Event next;
    const bool typed = event->type == SDL_KEYDOWN &&
                       SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                       next.type == SDL_TEXTINPUT;
    key_event key = keyboard_translate(&event->key, typed ? next.text.text : "");
    key.time = time_of(event);
    keeping_follow_preset(app);
    const game_input input = {
        .kind = INPUT_KEY, .command = keymap_command(&app->keys, &key), .key = key};
    if (!ui_scroll_by_key(&app->ui, &input)) {
        game_take(app->game, &input);
    }
}

static void handle_text(app_state *app, const SDL_TextInputEvent *typed) {
    game_input input = {.kind = INPUT_TEXT};
    SDL_utf8strlcpy(input.text, typed->text, sizeof input.text);
    game_take(app->game, &input);
}

/* ---- The pointer ---- */

static draw_point in_pixels(const app_state *app, Sint32 x, Sint32 y) {
    const float ratio = window_measure(&app->window).pixel_ratio;
    return (draw_point){((float)x + 0.5F) * ratio, ((float)y + 0.5F) * ratio};
}

static void take_outcome(app_state *app, gesture_outcome outcome, game_time time) {
    if (outcome.kind == OUTCOME_CLICK) {
        run(app, (game_command){.id = COMMAND_STICKER, .value = outcome.sticker}, time);
    } else if (outcome.kind != OUTCOME_NONE) {
        const bool glides = outcome.kind == OUTCOME_TURN;
        run(app,
            (game_command){.id = COMMAND_SETTLE,
                           .move = outcome.move,
                           .from = glides ? outcome.turned : 0,
                           .to = glides ? outcome.target : 0},
            time);
    }
}

static void end_drag(app_state *app, game_time time) {
    ui_lose_pointer(&app->ui);
    take_outcome(app, gesture_cancel(&app->hand, time / 1000), time);
}

void events_drop_stale_drag(app_state *app) {
    const game_state *game = app->game;
    if (app->hand.phase == GESTURE_TURNING &&
        (game->history.revision != app->grabbed_revision || !game_takes_drags(game))) {
        gesture_cancel(&app->hand, game->now / 1000);
    }
}

static void handle_motion(app_state *app, const SDL_MouseMotionEvent *motion, game_time time) {
    const draw_point at = in_pixels(app, motion->x, motion->y);
    const gesture_phase before = app->hand.phase;
    if (before == GESTURE_IDLE) {
        run(app, ui_point(&app->ui, at), time);
        return;
    }
    gesture_move(&app->hand, &app->scene, (scene_point){at.x, at.y}, time / 1000);
    if (before != GESTURE_TURNING && app->hand.phase == GESTURE_TURNING) {
        run(app, (game_command){.id = COMMAND_GRAB, .value = 1}, time);
        app->grabbed_revision = app->game->history.revision;
    }
}

static void press_scene(app_state *app, pointer_button button, scene_point at, game_time time) {
    app->hand.look_only = app->hand.no_rotations = !game_takes_drags(app->game);
    app->hand.pixel_scale = app->ui.layout.scale;
    if (gesture_press(&app->hand, &app->scene, button, at, time / 1000)) {
        run(app, (game_command){.id = COMMAND_GRAB}, time);
    }
}

static void handle_button(app_state *app, const SDL_MouseButtonEvent *click, game_time time) {
    if (click->button != SDL_BUTTON_LEFT && click->button != SDL_BUTTON_RIGHT) {
        return;
    }
    const pointer_button button = click->button == SDL_BUTTON_LEFT ? POINTER_LEFT : POINTER_RIGHT;
    const bool pressed = click->state == SDL_PRESSED;
    const draw_point at = in_pixels(app, click->x, click->y);
    const scene_point place = {at.x, at.y};
    if (app->hand.phase != GESTURE_IDLE) {
        if (!pressed) {
            take_outcome(app, gesture_release(&app->hand, &app->scene, button, place, time / 1000),
                         time);
        }
    } else if (pressed && !ui_covers(&app->ui, at)) {
        if (app->ui.shows_scene && !app->ui.canvas.is_pressed) {
            press_scene(app, button, place, time);
        }
    } else if (button == POINTER_LEFT) {
        run(app, pressed ? ui_press(&app->ui, at) : ui_release(&app->ui, at), time);
    }
}

static void handle_wheel(app_state *app, const SDL_MouseWheelEvent *wheel, game_time time) {
    if (ui_covers(&app->ui, app->ui.canvas.pointer)) {
        ui_wheel(&app->ui, wheel->preciseY - wheel->preciseX);
    } else if (app->ui.shows_scene) {
        gesture_wheel(&app->hand, wheel->preciseY, time / 1000);
    }
}

/* ---- The window ---- */

static void handle_window(app_state *app, const SDL_WindowEvent *change, game_time time) {
    if (change->event == SDL_WINDOWEVENT_FOCUS_LOST) {
        end_drag(app, time);
        mode_focus(app->game, false, time);
    } else if (change->event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        mode_focus(app->game, true, time);
    } else if (change->event == SDL_WINDOWEVENT_LEAVE && !app->ui.canvas.is_pressed) {
        ui_lose_pointer(&app->ui);
    } else if (change->event == SDL_WINDOWEVENT_EXPOSED || change->event == SDL_WINDOWEVENT_SHOWN ||
               change->event == SDL_WINDOWEVENT_RESTORED) {
        app->drawn.valid = false;
    }
}

static void handle_drop(app_state *app, const SDL_DropEvent *drop) {
    if (drop->type == SDL_DROPFILE) {
        host_open_file(app, drop->file, game_cube(app->game)->size);
    } else {
        game_paste(app->game, drop->file);
    }
    SDL_free(drop->file);
}

void events_handle(app_state *app, const SDL_Event *event) {
    const game_time time = time_of(event);
    events_drop_stale_drag(app);
    switch (event->type) {
    case SDL_QUIT:
        app->quitting = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(app, event);
        break;
    case SDL_TEXTINPUT:
        handle_text(app, &event->text);
        break;
    case SDL_KEYMAPCHANGED:
        keyboard_read_caps(&app->keys.caps);
        break;
    case SDL_MOUSEMOTION:
        handle_motion(app, &event->motion, time);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(app, &event->button, time);
        break;
    case SDL_MOUSEWHEEL:
        handle_wheel(app, &event->wheel, time);
        break;
    case SDL_WINDOWEVENT:
        handle_window(app, &event->window, time);
        break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        handle_drop(app, &event->drop);
        break;
    default:
        break;
    }
}
