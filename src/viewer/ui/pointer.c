#include "viewer/ui/toolkit/canvas.h"

enum { UNITS_A_NOTCH = 56 };

/* The topmost, which was added last. */
static const ui_hit *hit_at(const ui_state *ui, draw_point at) {
    for (int i = ui->hit_count - 1; i >= 0; i--) {
        if (rect_holds(ui->hits[i].rect, at)) {
            return &ui->hits[i];
        }
    }
    return NULL;
}

bool ui_covers(const ui_state *ui, draw_point at) {
    return hit_at(ui, at) != NULL;
}

bool ui_points_at_control(const ui_state *ui) {
    return ui->hovered.kind != HIT_SURFACE && !hit_is_for(&ui->hovered, CLICK_BESIDE_PANEL);
}

static game_command slide(const ui_hit *slider, draw_point at) {
    const float part = fminf(fmaxf((at.x - slider->track_x) / slider->track_width, 0), 1);
    game_command command = slider->command;
    command.value = (int32_t)lroundf(part * (float)slider->steps);
    return command;
}

/* The place in the contents that a point of their scroll bar stands for. */
static float place_on_bar(const ui_state *ui, const ui_hit *bar, draw_point at) {
    const float height = ui->extent[bar->scroll].shown + ui->extent[bar->scroll].hidden;
    return (at.y - bar->rect.y) / bar->rect.height * height;
}

game_command ui_point(ui_state *ui, draw_point at) {
    const ui_hit *hit = hit_at(ui, at);
    ui->pointer = at;
    ui->hovered = hit != NULL ? *hit : (ui_hit){0};
    if (ui->is_pressed && ui->pressed.kind == HIT_SCROLL_BAR) {
        const scroll_id id = ui->pressed.scroll;
        const float top = place_on_bar(ui, &ui->pressed, at) - ui->grip;
        ui->scroll[id] = fminf(fmaxf(top, 0), ui->extent[id].hidden);
    }
    const bool sliding = ui->is_pressed && ui->pressed.kind == HIT_SLIDER;
    return sliding ? slide(&ui->pressed, at) : (game_command){0};
}

game_command ui_press(ui_state *ui, draw_point at) {
    const ui_hit *hit = hit_at(ui, at);
    ui->is_pressed = hit != NULL;
    ui->pressed = hit != NULL ? *hit : (ui_hit){0};
    if (hit != NULL && hit->kind == HIT_SCROLL_BAR) {
        /* A press beside the thumb brings its middle there. */
        const float shown = ui->extent[hit->scroll].shown;
        const float grip = place_on_bar(ui, hit, at) - ui->scroll[hit->scroll];
        ui->grip = grip >= 0 && grip <= shown ? grip : shown / 2;
    }
    return ui_point(ui, at);
}

game_command ui_release(ui_state *ui, draw_point at) {
    const bool was_on_button = ui->is_pressed && ui->pressed.kind == HIT_BUTTON;
    ui->is_pressed = false;
    ui_point(ui, at);
    if (!was_on_button || !hit_is_for(&ui->hovered, ui->pressed.command)) {
        return (game_command){0};
    }
    const game_command command = ui->pressed.command;
    if (command.id == COMMAND_SET_COLOUR) {
        ui->edited_face = command.subject;
    }
    return command;
}

void ui_wheel(ui_state *ui, float notches) {
    const ui_hit *hit = hit_at(ui, ui->pointer);
    if (hit != NULL && hit->scroll != SCROLL_NONE) {
        ui->scroll[hit->scroll] -= notches * UNITS_A_NOTCH;
    }
}

void ui_lose_pointer(ui_state *ui) {
    ui->is_pressed = false;
    ui_point(ui, (draw_point){-1, -1});
}
