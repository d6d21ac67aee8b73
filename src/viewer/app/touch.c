#include "viewer/app/touch.h"

#include "core/base/array.h"

#define SLOP 8.0F          /* units that a finger may stray in a tap */
#define GLIDE_MS 325.0F    /* in which a glide slows to 1/e of its speed */
#define SLOWEST_GLIDE 0.1F /* units in a millisecond */
#define SPEED_MS 40.0F     /* over which a finger's speed is averaged */
#define RESTED_MS 80       /* a finger that stood still so long before it left gives no glide */

/* One event, and all that it may act on. */
typedef struct {
    app_touch *touch;
    app_mouse *mouse;
    game_state *game;
    app_display *display;
    const touch_event *event;
} touch_context;

static void as_mouse(const touch_context *context, mouse_event event) {
    event.time = context->event->time;
    mouse_handle(context->mouse, context->game, context->display, &event);
}

static void press(const touch_context *context, draw_point at) {
    as_mouse(context, (mouse_event){.kind = MOUSE_PRESS, .at = at});
}

static void cancel(const touch_context *context) {
    as_mouse(context, (mouse_event){.kind = MOUSE_CANCEL});
}

static hit_kind kind_at(const ui_canvas *canvas, draw_point at) {
    const ui_hit *hit = canvas_hit_at(canvas, at);
    return hit != NULL ? hit->kind : HIT_SURFACE;
}

static float distance(draw_point a, draw_point b) {
    return hypotf(a.x - b.x, a.y - b.y);
}

/* ---- Coming down ---- */

static void first_finger_down(const touch_context *context) {
    app_touch *touch = context->touch;
    const ui_canvas *canvas = &context->display->ui.canvas;
    const draw_point at = context->event->at;
    const int region = canvas_region_at(canvas, at);
    const bool stops_glide = touch->glides && region == touch->region;
    touch->phase = stops_glide ? TOUCH_SCROLLING : region != 0 ? TOUCH_UNDECIDED : TOUCH_POINTING;
    touch->pressed_at = at;
    touch->region = region;
    touch->speed = (draw_point){0};
    touch->moved_at = context->event->time;
    touch->glides = false;
    /* A slider acts as it is pressed, so in a region it waits until the finger is known to mean it.
     */
    if (!stops_glide && (region == 0 || kind_at(canvas, at) != HIT_SLIDER)) {
        press(context, at);
    }
}

static void finger_down(const touch_context *context) {
    app_touch *touch = context->touch;
    const ui_state *ui = &context->display->ui;
    if (touch->phase == TOUCH_HOLDING) {
        return;
    }
    if (kind_at(&ui->canvas, context->event->at) == HIT_PAD) {
        cancel(context);
        press(context, context->event->at);
        touch->phase = TOUCH_HOLDING;
    } else if (touch->count == 1) {
        first_finger_down(context);
    } else {
        cancel(context);
        const bool zooms = ui->shows_scene && ui->view->panel == PANEL_NONE;
        touch->phase = zooms ? TOUCH_PINCHING : TOUCH_SPENT;
    }
}

/* ---- Moving ---- */

static void decide(const touch_context *context) {
    app_touch *touch = context->touch;
    const ui_canvas *canvas = &context->display->ui.canvas;
    const draw_point at = context->event->at;
    if (distance(at, touch->pressed_at) < SLOP * canvas->scale) {
        return;
    }
    const bool is_across = fabsf(at.x - touch->pressed_at.x) > fabsf(at.y - touch->pressed_at.y);
    if (is_across && kind_at(canvas, touch->pressed_at) == HIT_SLIDER) {
        touch->phase = TOUCH_POINTING;
        press(context, touch->pressed_at);
    } else {
        touch->phase = TOUCH_SCROLLING;
        cancel(context);
    }
}

static void scroll(const touch_context *context, draw_point from) {
    app_touch *touch = context->touch;
    const draw_point by = {context->event->at.x - from.x, context->event->at.y - from.y};
    const float ms = fmaxf((float)(context->event->time - touch->moved_at), 1);
    const float weight = fminf(ms / SPEED_MS, 1);
    touch->speed.x += weight * (by.x / ms - touch->speed.x);
    touch->speed.y += weight * (by.y / ms - touch->speed.y);
    touch->moved_at = context->event->time;
    canvas_drag_region(&context->display->ui.canvas, touch->region, by);
}

static void finger_moves(const touch_context *context, int index) {
    app_touch *touch = context->touch;
    const draw_point at = context->event->at;
    const draw_point from =
        touch->phase == TOUCH_UNDECIDED ? touch->pressed_at : touch->fingers[index].at;
    touch->fingers[index].at = at;
    if (touch->phase == TOUCH_UNDECIDED) {
        decide(context);
    }
    if (touch->phase == TOUCH_POINTING) {
        as_mouse(context, (mouse_event){.kind = MOUSE_SLIDE, .at = at});
    } else if (touch->phase == TOUCH_SCROLLING) {
        scroll(context, from);
    } else if (touch->phase == TOUCH_PINCHING && touch->count >= 2 && index < 2) {
        const draw_point other = touch->fingers[1 - index].at;
        gesture_pinch(&context->mouse->gesture,
                      fmaxf(distance(at, other), 1) / fmaxf(distance(from, other), 1),
                      context->event->time / 1000);
    }
}

/* ---- Leaving ---- */

static void last_finger_up(const touch_context *context) {
    app_touch *touch = context->touch;
    const ui_state *ui = &context->display->ui;
    if (touch->phase == TOUCH_UNDECIDED) {
        if (!ui->canvas.is_pressed) {
            press(context, touch->pressed_at);
        }
        as_mouse(context, (mouse_event){.kind = MOUSE_RELEASE, .at = touch->pressed_at});
    } else if (touch->phase == TOUCH_POINTING || touch->phase == TOUCH_HOLDING) {
        as_mouse(context, (mouse_event){.kind = MOUSE_RELEASE, .at = context->event->at});
    } else if (touch->phase == TOUCH_SCROLLING) {
        touch->glides = context->event->time - touch->moved_at < RESTED_MS &&
                        !ui_setting(ui, SETTING_REDUCED_MOTION);
    }
}

static void finger_leaves(const touch_context *context, int index, bool is_lifted) {
    app_touch *touch = context->touch;
    ARRAY_REMOVE(touch->fingers, touch->count, index, 1);
    if (touch->count == 0) {
        if (is_lifted) {
            last_finger_up(context);
        }
        cancel(context); /* which also takes any hover away */
        touch->phase = TOUCH_SPENT;
    }
}

/* ---- The whole ---- */

static int index_of(const app_touch *touch, int32_t finger) {
    for (int i = 0; i < touch->count; i++) {
        if (touch->fingers[i].id == finger) {
            return i;
        }
    }
    return -1;
}

void touch_handle(app_touch *touch, app_mouse *mouse, game_state *game, app_display *display,
                  const touch_event *event) {
    const touch_context context = {touch, mouse, game, display, event};
    const int index = index_of(touch, event->finger);
    if (index >= 0 && event->kind == TOUCH_MOVE) {
        finger_moves(&context, index);
    } else if (index >= 0) { /* if it comes down again, its end was lost */
        finger_leaves(&context, index, event->kind == TOUCH_UP);
    }
    if (event->kind == TOUCH_DOWN && touch->count < TOUCH_MAX_FINGERS) {
        touch->fingers[touch->count].id = event->finger;
        touch->fingers[touch->count++].at = event->at;
        finger_down(&context);
    }
}

bool touch_tick(app_touch *touch, app_display *display, game_time now) {
    ui_canvas *canvas = &display->ui.canvas;
    touch->glides &= distance(touch->speed, (draw_point){0}) >= SLOWEST_GLIDE * canvas->scale &&
                     canvas_region_at(canvas, touch->pressed_at) == touch->region;
    if (touch->glides) {
        const float left = expf((float)fmin(touch->moved_at - now, 0) / GLIDE_MS);
        const float way = GLIDE_MS * (1 - left);
        canvas_drag_region(canvas, touch->region,
                           (draw_point){touch->speed.x * way, touch->speed.y * way});
        touch->speed = (draw_point){touch->speed.x * left, touch->speed.y * left};
        touch->moved_at = now;
    }
    return touch->glides;
}
