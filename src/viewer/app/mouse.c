#include "viewer/app/mouse.h"

#include "viewer/ui/controls.h"

static void run(game_state *game, game_command command, game_time time) {
    if (command.id != COMMAND_NONE) {
        command.time = time;
        game_take(game, &(game_input){.kind = INPUT_COMMAND, .command = command});
    }
}

static game_command command_of_outcome(gesture_outcome outcome) {
    const bool glides = outcome.kind == OUTCOME_TURN;
    if (outcome.kind == OUTCOME_CLICK) {
        return (game_command){.id = COMMAND_STICKER, .value = outcome.sticker};
    }
    return (game_command){.id = outcome.kind == OUTCOME_NONE ? COMMAND_NONE : COMMAND_SETTLE,
                          .move = outcome.move,
                          .from = glides ? outcome.turned : 0,
                          .to = glides ? outcome.target : 0};
}

static bool takes_drags(const game_view *view) {
    return command_available(view, COMMAND_SETTLE) && !view->waiting;
}

void mouse_drop_stale_drag(app_mouse *mouse, const game_view *view) {
    const bool has_left = view->in != mouse->place && mouse->gesture.phase != GESTURE_IDLE;
    mouse->place = view->in;
    if (has_left ||
        (mouse->gesture.phase == GESTURE_TURNING &&
         (view->board->history.revision != mouse->grabbed_revision || !takes_drags(view)))) {
        gesture_cancel(&mouse->gesture, view->now / 1000);
    }
}

static game_command move(app_mouse *mouse, app_display *display, const mouse_event *event) {
    const gesture_phase before = mouse->gesture.phase;
    if (before == GESTURE_IDLE) {
        return (event->kind == MOUSE_SLIDE ? ui_slide : ui_point)(&display->ui, event->at);
    }
    gesture_move(&mouse->gesture, &display->scene, event->at, event->time / 1000);
    if (before == GESTURE_TURNING || mouse->gesture.phase != GESTURE_TURNING) {
        return (game_command){0};
    }
    mouse->grabbed_revision = display->ui.view->board->history.revision;
    return (game_command){.id = COMMAND_GRAB, .value = 1};
}

/* Where the view is fixed, either button peeks. */
static pointer_button button_for_cube(const ui_state *ui, const mouse_event *event) {
    return ui->view->place->fixes_view ? POINTER_RIGHT : event->button;
}

static game_command press(gesture *drag, app_display *display, const mouse_event *event) {
    ui_state *ui = &display->ui;
    if (drag->phase != GESTURE_IDLE) {
        return (game_command){0};
    }
    if (ui_covers(ui, event->at)) {
        return event->button == POINTER_LEFT ? ui_press(ui, event->at) : (game_command){0};
    }
    drag->look_only = drag->no_rotations = !takes_drags(ui->view);
    drag->depth = control_depth(ui);
    drag->pixel_scale = ui->layout.scale;
    const bool grabs = ui->shows_scene && !ui->canvas.is_pressed &&
                       gesture_press(drag, &display->scene, button_for_cube(ui, event), event->at,
                                     event->time / 1000);
    return (game_command){.id = grabs ? COMMAND_GRAB : COMMAND_NONE};
}

static game_command release(gesture *drag, app_display *display, const mouse_event *event) {
    if (drag->phase != GESTURE_IDLE) {
        return command_of_outcome(gesture_release(drag, &display->scene,
                                                  button_for_cube(&display->ui, event), event->at,
                                                  event->time / 1000));
    }
    return event->button == POINTER_LEFT ? ui_release(&display->ui, event->at) : (game_command){0};
}

void mouse_handle(app_mouse *mouse, game_state *game, app_display *display,
                  const mouse_event *event) {
    ui_state *ui = &display->ui;
    const game_time time = event->time;
    switch (event->kind) {
    case MOUSE_MOVE:
    case MOUSE_SLIDE:
        run(game, move(mouse, display, event), time);
        break;
    case MOUSE_PRESS:
        run(game, press(&mouse->gesture, display, event), time);
        break;
    case MOUSE_RELEASE:
        run(game, release(&mouse->gesture, display, event), time);
        break;
    case MOUSE_WHEEL:
        if (ui_covers(ui, ui->canvas.pointer)) {
            canvas_wheel(&ui->canvas, event->at.y - event->at.x);
        } else if (ui->shows_scene) {
            gesture_wheel(&mouse->gesture, event->at.y, time / 1000);
        }
        break;
    case MOUSE_LEAVE:
        if (!ui->canvas.is_pressed) {
            canvas_lose_pointer(&ui->canvas);
        }
        break;
    case MOUSE_CANCEL:
        run(game, ui_lose_pointer(ui), time);
        run(game, command_of_outcome(gesture_cancel(&mouse->gesture, time / 1000)), time);
        break;
    }
}
