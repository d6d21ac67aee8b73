#include "viewer/ui/panels/toolbar.h"

#include "core/base/array.h"
#include "viewer/ui/controls.h"

/* From left to right. Where room is short, those of a higher rank go to the More menu first. */
static const struct {
    command_id command;
    int rank;
    bool starts_group;
} items[] = {
    {COMMAND_SHUFFLE, 0, false},     {COMMAND_RESET, 4, false},
    {COMMAND_HINT, 1, false},        {COMMAND_AUTOSOLVE, 2, false},
    {COMMAND_SWITCH_SIZE, 5, true},  {COMMAND_TOGGLE_CUTOUT, 6, false},
    {COMMAND_TOGGLE_VIEW, 7, false}, {COMMAND_SHOW_COMMANDS, 3, false},
};

enum { ITEM_COUNT = COUNT_OF(items), GROUP_SPACE = 16 };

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

static float space_before(int item) {
    return items[item].starts_group ? (float)GROUP_SPACE : 0;
}

static void choose_what_fits(ui_state *ui, float gap) {
    float room = ui->layout.toolbar.width - width_of(ui, COMMAND_SHOW_MORE);
    for (int rank = 0; rank < ITEM_COUNT; rank++) {
        for (int i = 0; i < ITEM_COUNT; i++) {
            if (items[i].rank == rank) {
                const float width = width_of(ui, items[i].command) + gap + space_before(i);
                ui->in_toolbar[items[i].command] = width <= room;
                room -= width > room ? 0 : width;
            }
        }
    }
}

static void draw_button(ui_state *ui, draw_rect rect, command_id command) {
    const button_spec spec = spec_of(ui, command);
    widget_button(&ui->canvas, rect, &spec);
}

void toolbar_draw(ui_state *ui) {
    const draw_rect bar = ui->layout.toolbar;
    const float gap = ui->layout.compact ? 4 : 8;
    choose_what_fits(ui, gap);

    float left = bar.x;
    float right = rect_right(bar);
    for (int i = 0; i < ITEM_COUNT; i++) {
        const command_id command = items[i].command;
        const float width = width_of(ui, command);
        if (!ui->in_toolbar[command]) {
            continue;
        }
        if (command == COMMAND_SHOW_COMMANDS) {
            draw_button(ui, rect_column(bar, right - width, width), command);
            right -= width + gap;
        } else {
            left += space_before(i);
            draw_button(ui, rect_column(bar, left, width), command);
            left += width + gap;
        }
    }
    const float width = width_of(ui, COMMAND_SHOW_MORE);
    draw_button(ui, rect_column(bar, right - width, width), COMMAND_SHOW_MORE);
}

/* ---- The More menu ---- */

enum { COLUMN_WIDTH = 250, COLUMN_GAP = 10, LABEL_WIDTH = 76 };

/* The menu reads the command table, so a new command is in it without being added. */
static bool is_listed(const ui_state *ui, command_id command) {
    /* Commands that have controls of their own. */
    static const command_id elsewhere[] = {
        COMMAND_SHOW_MORE, COMMAND_ESCAPE,    COMMAND_NEXT_METHOD,  COMMAND_FASTER,
        COMMAND_SLOWER,    COMMAND_STEP_BACK, COMMAND_STEP_FORWARD,
    };
    const command_info *info = command_info_of(command);
    bool listed = info->name != NULL && !ui->in_toolbar[command];
    for (size_t i = 0; i < COUNT_OF(elsewhere); i++) {
        listed &= command != elsewhere[i];
    }
    return listed &&
           ((info->traits & TRAIT_OCCASIONAL) == 0 || command_available(ui->view, command));
}

static float draw_group(ui_state *ui, draw_rect row, command_group group) {
    row.height = ui->layout.compact ? 26 : 30;
    const float indent = ui->layout.compact ? 8 : 12;
    widget_heading(&ui->canvas, rect_column(row, row.x + indent, row.width - indent),
                   command_group_name(group));
    for (command_id command = COMMAND_NONE; command < COMMAND_COUNT; command++) {
        if (command_info_of(command)->group == group && is_listed(ui, command)) {
            const button_spec spec = control_button(ui, command, BUTTON_MENU);
            row.y += row.height;
            widget_button(&ui->canvas, row, &spec);
        }
    }
    return rect_bottom(row) + 6;
}

static draw_rect labelled(ui_state *ui, draw_rect row, const char *label) {
    const float indent = ui->layout.compact ? 8 : 12;
    canvas_label(&ui->canvas, rect_column(row, row.x + indent, LABEL_WIDTH - indent), 0,
                 style_regular(TEXT_SMALL, ui->theme.muted), label);
    return rect_column(row, row.x + LABEL_WIDTH, row.width - LABEL_WIDTH - indent);
}

static float menu_contents(ui_state *ui, draw_rect area) {
    const float width = (area.width - COLUMN_GAP) / 2;
    float bottoms[2] = {area.y, area.y};
    for (command_group group = 0; group < GROUP_COUNT; group++) {
        const int column = group == GROUP_BRING || group == GROUP_CUBE ? 0 : 1;
        const float x = area.x + (float)column * (width + COLUMN_GAP);
        bottoms[column] = draw_group(ui, (draw_rect){x, bottoms[column], width, 0}, group);
    }
    draw_rect row =
        rect_row(area, fmaxf(bottoms[0], bottoms[1]), widget_button_height(&ui->canvas));
    canvas_box(&ui->canvas, rect_row(row, row.y, 1), 0, colour_faded(ui->theme.line, 0.6F));
    row.y += 10;
    control_segments(ui, labelled(ui, row, "Shuffle"), SETTING_SHUFFLE);
    if (ui->shows_method) {
        return rect_bottom(row) + 4;
    }
    row.y += row.height + 6;
    control_segments(ui, labelled(ui, row, "Solve by"), SETTING_METHOD);
    row.y += row.height + 6;
    control_slider(ui, labelled(ui, row, "Speed"), SETTING_SPEED);
    return rect_bottom(row);
}

void toolbar_draw_menu(ui_state *ui) {
    const ui_layout *layout = &ui->layout;
    const float padding = 8;
    const float width = fminf(2 * COLUMN_WIDTH + COLUMN_GAP + 2 * padding, layout->toolbar.width);
    const float height = control_measure(ui, menu_contents, width - 2 * padding);
    draw_rect menu = {rect_right(layout->toolbar) - width, rect_bottom(layout->toolbar) + 6, width,
                      height + 2 * padding};
    menu.height = fminf(menu.height, rect_bottom(layout->bar) - menu.y);
    canvas_button(&ui->canvas, layout->window, ACTION_BESIDE_PANEL);
    card_floating_background(&ui->canvas, menu, ui->theme.card);
    const draw_rect inner = rect_inset(menu, padding);
    menu_contents(ui, widget_scroll_begin(&ui->canvas, inner, SCROLL_PANEL, height));
    widget_scroll_end(&ui->canvas);
}
