/* Every command that has no button in sight. It reads the command table, so a new command is here
 * without being added. */
#include "core/base/array.h"
#include "viewer/ui/panels/panels.h"

enum { COLUMN_WIDTH = 250, COLUMN_GAP = 10, LABEL_WIDTH = 76 };

static bool is_listed(const ui_state *ui, command_id command) {
    /* These have their own controls, or are offers that mean nothing until they are made. */
    static const command_id elsewhere[] = {
        COMMAND_SHOW_MORE, COMMAND_ESCAPE,    COMMAND_NEXT_METHOD,  COMMAND_FASTER,
        COMMAND_SLOWER,    COMMAND_STEP_BACK, COMMAND_STEP_FORWARD,
    };
    const command_info *info = command_info_of(command);
    bool listed = info->name != NULL && !toolbar_shows(ui, command);
    for (size_t i = 0; i < COUNT_OF(elsewhere); i++) {
        listed &= command != elsewhere[i];
    }
    return listed &&
           ((info->traits & TRAIT_OCCASIONAL) == 0 || command_available(ui->game, command));
}

static float draw_group(ui_state *ui, draw_rect row, command_group group) {
    row.height = ui->layout.compact ? 26 : 30;
    const float indent = ui->layout.compact ? 8 : 12;
    heading(ui, (draw_rect){row.x + indent, row.y, row.width - indent, row.height},
            command_group_name(group));
    for (command_id command = COMMAND_NONE; command < COMMAND_COUNT; command++) {
        if (command_info_of(command)->group == group && is_listed(ui, command)) {
            const button_spec spec = button_for(ui, command, BUTTON_MENU);
            row.y += row.height;
            button(ui, row, &spec);
        }
    }
    return rect_bottom(row) + 6;
}

static draw_rect labelled(ui_state *ui, draw_rect row, const char *label) {
    const float indent = ui->layout.compact ? 8 : 12;
    canvas_label(ui, (draw_rect){row.x + indent, row.y, LABEL_WIDTH - indent, row.height}, 0,
                 regular(TEXT_SMALL, ui->theme.muted), label);
    return (draw_rect){row.x + LABEL_WIDTH, row.y, row.width - LABEL_WIDTH - indent, row.height};
}

static float contents(ui_state *ui, draw_rect area) {
    const float width = (area.width - COLUMN_GAP) / 2;
    float bottoms[2] = {area.y, area.y};
    for (command_group group = 0; group < GROUP_COUNT; group++) {
        const int column = group == GROUP_BRING || group == GROUP_CUBE ? 0 : 1;
        const float x = area.x + (float)column * (width + COLUMN_GAP);
        bottoms[column] = draw_group(ui, (draw_rect){x, bottoms[column], width, 0}, group);
    }
    draw_rect row = {area.x, fmaxf(bottoms[0], bottoms[1]), area.width, button_height(ui)};
    canvas_box(ui, (draw_rect){row.x, row.y, row.width, 1}, 0, colour_faded(ui->theme.line, 0.6F));
    row.y += 10;
    setting_segments(ui, labelled(ui, row, "Shuffle"), SETTING_SHUFFLE);
    if (ui->shows_method) {
        return rect_bottom(row) + 4;
    }
    row.y += row.height + 6;
    setting_segments(ui, labelled(ui, row, "Solve by"), SETTING_METHOD);
    row.y += row.height + 6;
    setting_slider(ui, labelled(ui, row, "Speed"), SETTING_SPEED);
    return rect_bottom(row);
}

void more_menu_draw(ui_state *ui) {
    const ui_layout *layout = &ui->layout;
    const float padding = 8;
    const float width = fminf(2 * COLUMN_WIDTH + COLUMN_GAP + 2 * padding, layout->toolbar.width);
    draw_rect menu = {rect_right(layout->toolbar) - width, rect_bottom(layout->toolbar) + 6, width,
                      content_height(ui, contents, width - 2 * padding) + 2 * padding};
    menu.height = fminf(menu.height, rect_bottom(layout->bar) - menu.y);
    canvas_button(ui, layout->window, CLICK_BESIDE_PANEL);
    floating_ground(ui, menu, ui->theme.card);
    scroll_region(ui, rect_inset(menu, padding), SCROLL_PANEL, contents);
}
