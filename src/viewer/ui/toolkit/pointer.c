#include "viewer/ui/toolkit/pointer.h"

enum { UNITS_PER_NOTCH = 56, FOCUS_MARGIN = 8 };

const ui_hit *canvas_hit_at(const ui_canvas *canvas, draw_point at) {
    for (int i = canvas->hit_count - 1; i >= 0; i--) {
        if (rect_holds(canvas->hits[i].rect, at)) {
            return &canvas->hits[i];
        }
    }
    return NULL;
}

static int32_t step_at(float offset, float length, int steps) {
    return (int32_t)lroundf(fminf(fmaxf(offset / fmaxf(length, 1), 0), 1) * (float)steps);
}

static ui_action slide(const ui_hit *slider, draw_point at) {
    const draw_rect track = slider->track;
    ui_action action = slider->action;
    action.value = step_at(at.x - track.x, track.width, slider->steps);
    if (slider->kind == HIT_HANDLE) {
        action.value *= slider->steps + 1;
        action.value += step_at(at.y - track.y, track.height, slider->steps);
    }
    return action;
}

/* How far down the contents a point on their scroll bar is. */
static float offset_on_bar(const ui_canvas *canvas, const ui_hit *bar, draw_point at) {
    const float height = canvas->scrolls[bar->scroll].shown + canvas->scrolls[bar->scroll].hidden;
    return (at.y - bar->rect.y) / bar->rect.height * height;
}

ui_action canvas_point(ui_canvas *canvas, draw_point at) {
    const ui_hit *hit = canvas_hit_at(canvas, at);
    canvas->pointer = at;
    canvas->hovered = hit != NULL ? *hit : (ui_hit){0};
    if (canvas->is_pressed && canvas->pressed.kind == HIT_SCROLL_BAR) {
        const int id = canvas->pressed.scroll;
        const float top = offset_on_bar(canvas, &canvas->pressed, at) - canvas->thumb_offset;
        canvas->scrolls[id].offset = fminf(fmaxf(top, 0), canvas->scrolls[id].hidden);
    }
    const bool sliding = canvas->is_pressed &&
                         (canvas->pressed.kind == HIT_SLIDER || canvas->pressed.kind == HIT_HANDLE);
    return sliding ? slide(&canvas->pressed, at) : (ui_action){0};
}

static ui_action pad_action(const ui_canvas *canvas, pad_change change) {
    const ui_action action = canvas->pressed.action;
    return canvas->is_pressed && canvas->pressed.kind == HIT_PAD
               ? action_with(action.id, action.subject, (int32_t)change)
               : (ui_action){0};
}

ui_action canvas_press(ui_canvas *canvas, draw_point at) {
    const ui_hit *hit = canvas_hit_at(canvas, at);
    canvas->is_pressed = hit != NULL;
    canvas->pressed = hit != NULL ? *hit : (ui_hit){0};
    if (hit != NULL && hit->kind == HIT_SCROLL_BAR) {
        /* A press beside the thumb brings its middle there. */
        const float shown = canvas->scrolls[hit->scroll].shown;
        const float offset = offset_on_bar(canvas, hit, at) - canvas->scrolls[hit->scroll].offset;
        canvas->thumb_offset = offset >= 0 && offset <= shown ? offset : shown / 2;
    }
    const ui_action slid = canvas_point(canvas, at);
    return canvas->pressed.kind == HIT_PAD ? pad_action(canvas, PAD_PRESSED) : slid;
}

ui_action canvas_release(ui_canvas *canvas, draw_point at) {
    const bool was_on_button = canvas->is_pressed && canvas->pressed.kind == HIT_BUTTON;
    const ui_action let_go = pad_action(canvas, PAD_RELEASED);
    canvas->is_pressed = false;
    canvas_point(canvas, at);
    const bool clicked = was_on_button && canvas_is_hovered(canvas, canvas->pressed.action);
    return clicked ? canvas->pressed.action : let_go;
}

void canvas_wheel(ui_canvas *canvas, float notches) {
    const ui_hit *hit = canvas_hit_at(canvas, canvas->pointer);
    if (hit != NULL && hit->scroll != 0) {
        canvas->scrolls[hit->scroll].offset -= notches * UNITS_PER_NOTCH;
    }
}

ui_action canvas_lose_pointer(ui_canvas *canvas) {
    const ui_action lost = pad_action(canvas, PAD_LOST);
    canvas->is_pressed = false;
    canvas_point(canvas, (draw_point){-1, -1});
    return lost;
}

int canvas_region_at(const ui_canvas *canvas, draw_point at) {
    const ui_hit *hit = canvas_hit_at(canvas, at);
    if (hit == NULL || hit->kind == HIT_SCROLL_BAR) {
        return 0;
    }
    const ui_scroll *scroll = &canvas->scrolls[hit->scroll];
    return scroll->hidden > 0 || scroll->sideways ? hit->scroll : 0;
}

void canvas_drag_region(ui_canvas *canvas, int region, draw_point by) {
    ui_scroll *scroll = &canvas->scrolls[region];
    scroll->offset -= (scroll->sideways ? by.x : by.y) / canvas->scale;
}

void canvas_focus(ui_canvas *canvas, const ui_element *element) {
    canvas->focused = element != NULL ? element->key : 0;
    if (element == NULL || element->rect.height == 0 ||
        canvas->scrolls[element->scroll].hidden == 0) {
        return;
    }
    ui_scroll *scroll = &canvas->scrolls[element->scroll];
    const float above = element->rect.y / canvas->scale - scroll->rect.y - FOCUS_MARGIN;
    const float below =
        rect_bottom(element->rect) / canvas->scale - rect_bottom(scroll->rect) + FOCUS_MARGIN;
    scroll->offset += fminf(fmaxf(below, 0), above); /* of one that is too tall, the top */
}
