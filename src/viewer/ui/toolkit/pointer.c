#include "viewer/ui/toolkit/pointer.h"

enum { UNITS_PER_NOTCH = 56 };

const ui_hit *pointer_hit_at(const ui_canvas *canvas, draw_point at) {
    for (int i = canvas->hit_count - 1; i >= 0; i--) {
        if (rect_holds(canvas->hits[i].rect, at)) {
            return &canvas->hits[i];
        }
    }
    return NULL;
}

static ui_action slide(const ui_hit *slider, draw_point at) {
    const float part = fminf(fmaxf((at.x - slider->track_x) / slider->track_width, 0), 1);
    ui_action action = slider->action;
    action.value = (int32_t)lroundf(part * (float)slider->steps);
    return action;
}

/* How far down the contents a point on their scroll bar is. */
static float offset_on_bar(const ui_canvas *canvas, const ui_hit *bar, draw_point at) {
    const float height = canvas->scrolls[bar->scroll].shown + canvas->scrolls[bar->scroll].hidden;
    return (at.y - bar->rect.y) / bar->rect.height * height;
}

ui_action pointer_move(ui_canvas *canvas, draw_point at) {
    const ui_hit *hit = pointer_hit_at(canvas, at);
    canvas->pointer = at;
    canvas->hovered = hit != NULL ? *hit : (ui_hit){0};
    if (canvas->is_pressed && canvas->pressed.kind == HIT_SCROLL_BAR) {
        const int id = canvas->pressed.scroll;
        const float top = offset_on_bar(canvas, &canvas->pressed, at) - canvas->thumb_offset;
        canvas->scrolls[id].offset = fminf(fmaxf(top, 0), canvas->scrolls[id].hidden);
    }
    const bool sliding = canvas->is_pressed && canvas->pressed.kind == HIT_SLIDER;
    return sliding ? slide(&canvas->pressed, at) : (ui_action){0};
}

ui_action pointer_press(ui_canvas *canvas, draw_point at) {
    const ui_hit *hit = pointer_hit_at(canvas, at);
    canvas->is_pressed = hit != NULL;
    canvas->pressed = hit != NULL ? *hit : (ui_hit){0};
    if (hit != NULL && hit->kind == HIT_SCROLL_BAR) {
        /* A press beside the thumb brings its middle there. */
        const float shown = canvas->scrolls[hit->scroll].shown;
        const float offset = offset_on_bar(canvas, hit, at) - canvas->scrolls[hit->scroll].offset;
        canvas->thumb_offset = offset >= 0 && offset <= shown ? offset : shown / 2;
    }
    return pointer_move(canvas, at);
}

ui_action pointer_release(ui_canvas *canvas, draw_point at) {
    const bool was_on_button = canvas->is_pressed && canvas->pressed.kind == HIT_BUTTON;
    canvas->is_pressed = false;
    pointer_move(canvas, at);
    const bool clicked = was_on_button && canvas_is_hovered(canvas, canvas->pressed.action);
    return clicked ? canvas->pressed.action : (ui_action){0};
}

void pointer_wheel(ui_canvas *canvas, float notches) {
    const ui_hit *hit = pointer_hit_at(canvas, canvas->pointer);
    if (hit != NULL && hit->scroll != 0) {
        canvas->scrolls[hit->scroll].offset -= notches * UNITS_PER_NOTCH;
    }
}

void pointer_leave(ui_canvas *canvas) {
    canvas->is_pressed = false;
    pointer_move(canvas, (draw_point){-1, -1});
}
