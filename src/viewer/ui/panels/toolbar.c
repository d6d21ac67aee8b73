/* The tabs and buttons along the top, and the buttons under the cube. Whatever has no room in
 * either is left to the More menu. */
#include "core/base/array.h"
#include "viewer/ui/controls.h"
#include "viewer/ui/panels/panels.h"

enum { GROUP_GAP = 20 };

/* Where room is short, the last of these goes first. */
static const command_id cube_buttons[] = {
    COMMAND_SHUFFLE,     COMMAND_HINT,       COMMAND_AUTOSOLVE,    COMMAND_RESET,
    COMMAND_SWITCH_SIZE, COMMAND_SHOW_SIZES, COMMAND_TOGGLE_CUTOUT};

typedef struct {
    bool keys, roomy;
} button_style;

static float gap_of(const ui_state *ui) {
    return ui->layout.compact ? 4 : 8;
}

static button_spec spec_of(const ui_state *ui, command_id command, button_style style) {
    const game_view *view = ui->view;
    const bool primary = (command == COMMAND_AUTOSOLVE && view->tab == TAB_PLAY) ||
                         (command == COMMAND_AUTOSOLVE && playback_is_running(view->playback)) ||
                         (command == COMMAND_SHOW_MORE && view->panel == PANEL_MORE);
    button_spec spec = command == COMMAND_SHOW_SIZES
                           ? control_size_button(ui, BUTTON_PLAIN)
                           : control_button(ui, command, primary ? BUTTON_PRIMARY : BUTTON_PLAIN);
    if (!style.keys) {
        spec.key[0] = '\0';
    }
    return spec;
}

/* Wide enough for its usual label too, so that its neighbours stay put when the label changes. */
static float width_of(const ui_state *ui, command_id command, button_style style) {
    button_spec spec = spec_of(ui, command, style);
    const float width = widget_button_width(&ui->canvas, &spec);
    spec.label = spec.opens_list ? control_size_name(4) : command_info_of(command)->label;
    return fmaxf(width, widget_button_width(&ui->canvas, &spec));
}

static void draw_button(ui_state *ui, draw_rect rect, command_id command, button_style style) {
    const button_spec spec = spec_of(ui, command, style);
    widget_button(&ui->canvas, rect, &spec);
    ui->has_button[command] = true;
}

/* Toggle Cutout is left out if the cutout has it, or if there is none. */
static size_t button_count(const ui_state *ui) {
    const bool has_net =
        help_leaves_room_for_cutout(ui) || ui_setting(ui, SETTING_VIEW) == VIEW_FLAT;
    return COUNT_OF(cube_buttons) - (ui->has_button[COMMAND_TOGGLE_CUTOUT] || !has_net);
}

/* ---- Under the cube ---- */

/* Parts the buttons for solving from those for what is shown. */
static float space_before(const ui_state *ui, command_id command, button_style style) {
    return command == cube_buttons[0]                      ? 0
           : command == COMMAND_SWITCH_SIZE && style.roomy ? gap_of(ui) + GROUP_GAP
                                                           : gap_of(ui);
}

static float row_width(const ui_state *ui, size_t count, button_style style) {
    float width = 0;
    for (size_t i = 0; i < count; i++) {
        width += space_before(ui, cube_buttons[i], style) + width_of(ui, cube_buttons[i], style);
    }
    return width;
}

void toolbar_draw_cube_buttons(ui_state *ui, draw_rect row) {
    size_t count = button_count(ui);
    button_style style = {true, true};
    style.roomy = row_width(ui, count, style) <= row.width;
    style.keys = row_width(ui, count, style) <= row.width;
    /* Smaller buttons, rather than that the list of sizes leaves Switch Cube. */
    ui->canvas.compact |= row_width(ui, COUNT_OF(cube_buttons) - 1, style) > row.width;
    while (row_width(ui, count, style) > row.width) {
        count--;
    }
    /* Toggle Cutout comes and goes, and the others stay put if there is room. */
    const size_t steady = count - (count == COUNT_OF(cube_buttons));
    float x = row.x + fminf((row.width - row_width(ui, steady, style)) / 2,
                            row.width - row_width(ui, count, style));
    for (size_t i = 0; i < count; i++) {
        const float width = width_of(ui, cube_buttons[i], style);
        x += space_before(ui, cube_buttons[i], style);
        draw_button(ui, rect_column(row, x, width), cube_buttons[i], style);
        x += width;
    }
    ui->canvas.compact = ui->layout.compact;
}

/* ---- Along the top ---- */

/* Returns the x of their right edge. */
static float draw_tabs(ui_state *ui) {
    const bool compact = ui->layout.compact;
    const text_style style = style_regular(compact ? TEXT_SMALL : TEXT_BODY, ui->theme.text);
    const char *labels[TAB_COUNT];
    draw_rect rect = rect_column(ui->layout.toolbar, ui->layout.toolbar.x, 6);
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        labels[tab] = command_info_of(command_of_tab(tab))->label;
        rect.width += canvas_width(&ui->canvas, style, labels[tab]) + (compact ? 16.0F : 36.0F);
        ui->has_button[command_of_tab(tab)] = true;
    }
    widget_segments(&ui->canvas, rect, labels, TAB_COUNT,
                    (ui_element){.role = ROLE_TAB,
                                 .disabled = !command_available(ui->view, COMMAND_OPEN_PLAY),
                                 .value = (int32_t)ui->view->tab,
                                 .action = action_of(COMMAND_TAB)});
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        button_spec tip = control_button(ui, command_of_tab(tab), BUTTON_ON_CARD);
        tip.label = command_info_of(command_of_tab(tab))->help;
        if (tab != ui->view->tab &&
            canvas_is_hovered(&ui->canvas, action_with(COMMAND_TAB, 0, (int32_t)tab))) {
            widget_set_tip(&ui->canvas, rect, &tip);
        }
    }
    return rect_right(rect);
}

static void draw_if_it_fits(ui_state *ui, draw_rect *room, command_id command, float reserved) {
    const button_style style = {.keys = command != COMMAND_SHOW_MORE || !ui->layout.compact};
    const float width = width_of(ui, command, style);
    if (!ui->has_button[command] && width + reserved <= room->width) {
        draw_button(ui, rect_column(*room, rect_right(*room) - width, width), command, style);
        room->width -= width + gap_of(ui);
    }
}

void toolbar_draw(ui_state *ui, bool has_cube_buttons) {
    const draw_rect bar = ui->layout.toolbar;
    const float left = draw_tabs(ui) + gap_of(ui);
    const float more = width_of(ui, COMMAND_SHOW_MORE, (button_style){.keys = !ui->layout.compact});
    draw_rect room = rect_column(bar, left, rect_right(bar) - left);
    draw_if_it_fits(ui, &room, COMMAND_SHOW_COMMANDS, more + gap_of(ui));
    draw_if_it_fits(ui, &room, COMMAND_SHOW_MORE, -bar.width);
    for (size_t i = 0; has_cube_buttons && i < button_count(ui); i++) {
        draw_if_it_fits(ui, &room, cube_buttons[i], 0);
    }
}
