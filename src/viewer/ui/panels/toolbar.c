/* The buttons along the top. */
#include "core/base/array.h"
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/panels.h"

/* Where room is short, the last of these go to the More menu first. */
static const command_id by_importance[] = {
    COMMAND_SHUFFLE, COMMAND_HINT,        COMMAND_AUTOSOLVE,     COMMAND_SHOW_COMMANDS,
    COMMAND_RESET,   COMMAND_SWITCH_SIZE, COMMAND_TOGGLE_CUTOUT, COMMAND_TOGGLE_VIEW};

static const command_id from_the_left[] = {
    COMMAND_SHUFFLE,     COMMAND_RESET,         COMMAND_HINT,       COMMAND_AUTOSOLVE,
    COMMAND_SWITCH_SIZE, COMMAND_TOGGLE_CUTOUT, COMMAND_TOGGLE_VIEW};

static button_spec spec_of(const ui_state *ui, command_id command) {
    const game_view *view = ui->view;
    const bool active = (command == COMMAND_AUTOSOLVE && playback_is_running(view->playback)) ||
                        (command == COMMAND_SHOW_MORE && view->panel == PANEL_MORE);
    button_spec spec = control_button(ui, command, active ? BUTTON_PRIMARY : BUTTON_PLAIN);
    if (command == COMMAND_SHOW_MORE && ui->layout.compact) {
        spec.key[0] = '\0';
    }
    return spec;
}

/* Wide enough for its usual label too, so that its neighbours stay put when the label changes. */
static float width_of(const ui_state *ui, command_id command) {
    button_spec spec = spec_of(ui, command);
    const float width = widget_button_width(&ui->canvas, &spec);
    spec.label = command_info_of(command)->label;
    return fmaxf(width, widget_button_width(&ui->canvas, &spec));
}

/* Parts the buttons for solving from those for what is shown. */
static float space_before(command_id command) {
    return command == COMMAND_SWITCH_SIZE ? 16 : 0;
}

static void choose_what_fits(ui_state *ui, float gap) {
    float room = ui->layout.toolbar.width - width_of(ui, COMMAND_SHOW_MORE);
    for (size_t i = 0; i < COUNT_OF(by_importance); i++) {
        const command_id command = by_importance[i];
        const float width = width_of(ui, command) + gap + space_before(command);
        ui->in_toolbar[command] = width <= room;
        room -= width > room ? 0 : width;
    }
}

/* `x` is its left edge if `align` is 0, and its right edge if that is 1. Returns its width. */
static float draw_button(ui_state *ui, float x, float align, command_id command) {
    const button_spec spec = spec_of(ui, command);
    const float width = width_of(ui, command);
    widget_button(&ui->canvas, rect_column(ui->layout.toolbar, x - align * width, width), &spec);
    return width;
}

void toolbar_draw(ui_state *ui) {
    const float gap = ui->layout.compact ? 4 : 8;
    choose_what_fits(ui, gap);

    float left = ui->layout.toolbar.x;
    for (size_t i = 0; i < COUNT_OF(from_the_left); i++) {
        if (ui->in_toolbar[from_the_left[i]]) {
            left += space_before(from_the_left[i]);
            left += draw_button(ui, left, 0, from_the_left[i]) + gap;
        }
    }
    float right = rect_right(ui->layout.toolbar);
    if (ui->in_toolbar[COMMAND_SHOW_COMMANDS]) {
        right -= draw_button(ui, right, 1, COMMAND_SHOW_COMMANDS) + gap;
    }
    draw_button(ui, right, 1, COMMAND_SHOW_MORE);
}
