/* The More menu, which holds every command that has no button. */
#include "core/base/array.h"
#include "viewer/ui/panels/contents.h"
#include "viewer/ui/panels/panels.h"

enum { MENU_COLUMN_GAP = 10, MENU_LABEL_WIDTH = 76 };

/* The menu reads the command table, so a new command is in it without being added. */
static bool is_listed(const ui_state *ui, command_id command) {
    const command_info *info = command_info_of(command);
    const bool only_if_available =
        (info->traits & TRAIT_OCCASIONAL) != 0 || ui->view->tab == TAB_MY_CUBE;
    return info->name != NULL && !ui->has_button[command] && (info->traits & TRAIT_UNLISTED) == 0 &&
           (!only_if_available || command_available(ui->view, command));
}

static float draw_group(ui_state *ui, draw_rect row, command_group group) {
    const float top = row.y;
    row.height = ui->layout.compact ? 26 : 30;
    const float indent = ui->layout.compact ? 8 : 12;
    const canvas_mark empty = canvas_save(&ui->canvas);
    widget_heading(&ui->canvas, rect_column(row, row.x + indent, row.width - indent),
                   command_group_name(group));
    for (command_id command = COMMAND_NONE; command < COMMAND_COUNT; command++) {
        if (command_info_of(command)->group == group && is_listed(ui, command)) {
            const button_spec spec = control_button(ui, command, BUTTON_MENU);
            row.y += row.height;
            widget_button(&ui->canvas, row, &spec);
        }
    }
    if (row.y == top) {
        canvas_restore(&ui->canvas, empty);
        return top;
    }
    return rect_bottom(row) + 6;
}

static draw_rect beside_menu_label(ui_state *ui, draw_rect row, const char *label) {
    const float indent = ui->layout.compact ? 8 : 12;
    canvas_label(&ui->canvas, rect_column(row, row.x + indent, MENU_LABEL_WIDTH - indent), 0,
                 style_regular(TEXT_SMALL, ui->theme.muted), label);
    return rect_column(row, row.x + MENU_LABEL_WIDTH, row.width - MENU_LABEL_WIDTH - indent);
}

float menu_draw(ui_state *ui, draw_rect area) {
    const float width = (area.width - MENU_COLUMN_GAP) / 2;
    float bottoms[2] = {area.y, area.y};
    for (command_group group = 0; group < GROUP_COUNT; group++) {
        const int column = group == GROUP_OWN_CUBE || group == GROUP_CUBE ? 0 : 1;
        const float x = area.x + (float)column * (width + MENU_COLUMN_GAP);
        bottoms[column] = draw_group(ui, (draw_rect){x, bottoms[column], width, 0}, group);
    }
    draw_rect row =
        rect_row(area, fmaxf(bottoms[0], bottoms[1]), widget_button_height(&ui->canvas));
    if (ui->view->tab == TAB_MY_CUBE) {
        return row.y;
    }
    canvas_box(&ui->canvas, rect_row(row, row.y, 1), 0, colour_faded(ui->theme.line, 0.6F));
    row.y += 10;
    control_segments(ui, beside_menu_label(ui, row, "Shuffle"), SETTING_SHUFFLE);
    if (ui->shows_method) {
        return rect_bottom(row) + 4;
    }
    if (ui->view->tab == TAB_PLAY) {
        row.y += row.height + 6;
        control_segments(ui, beside_menu_label(ui, row, "Solve by"), SETTING_METHOD);
    }
    if (control_offers_taught_methods(ui)) {
        row.y += row.height + 6;
        control_taught_methods(ui, row);
    }
    row.y += row.height + 6;
    control_speed_slider(ui, beside_menu_label(ui, row, "Speed"));
    return rect_bottom(row);
}

/* ---- On a phone ---- */

enum { MIN_BUTTON_WIDTH = 136, HEADING_HEIGHT = 28 };

static void heading(ui_state *ui, ui_card *card, const char *text) {
    widget_heading(&ui->canvas, card_row(card, HEADING_HEIGHT), text);
}

/* Only those that work now, as every row more is one to scroll past. */
static void draw_grid(ui_state *ui, ui_card *card, command_group group) {
    const int columns = (int)((card->next.width + FINGER_GAP) / (MIN_BUTTON_WIDTH + FINGER_GAP));
    const float pitch = (card->next.width + FINGER_GAP) / (float)columns;
    draw_rect row = {0};
    int count = 0;
    for (command_id command = COMMAND_NONE; command < COMMAND_COUNT; command++) {
        if (command_info_of(command)->group != group || !is_listed(ui, command) ||
            !command_available(ui->view, command)) {
            continue;
        }
        if (count == 0) {
            heading(ui, card,
                    group == GROUP_WINDOW ? "VIEW AND SETTINGS" : command_group_name(group));
        }
        if (count % columns == 0) {
            row = card_row(card, FINGER_SIZE);
            card_space(card);
        }
        const button_spec spec = control_button(ui, command, BUTTON_ON_CARD);
        widget_button(
            &ui->canvas,
            rect_column(row, row.x + pitch * (float)(count++ % columns), pitch - FINGER_GAP),
            &spec);
    }
}

static void draw_choices(ui_state *ui, ui_card *card) {
    if (ui->view->tab == TAB_PLAY) {
        heading(ui, card, "SOLVE BY");
        control_segments(ui, card_row(card, FINGER_SIZE), SETTING_METHOD);
        card_space(card);
    }
    if (control_offers_taught_methods(ui)) {
        control_taught_methods(ui, card_row(card, FINGER_SIZE));
        card_space(card);
    }
    if (command_available(ui->view, COMMAND_SHOW_GOALS)) {
        goals_draw_button(ui, card_row(card, FINGER_SIZE));
        card_space(card);
    }
    if (ui->view->tab != TAB_TIMER) { /* whose shuffles are always full */
        heading(ui, card, "SHUFFLE");
        control_segments(ui, card_row(card, FINGER_SIZE), SETTING_SHUFFLE);
        card_space(card);
    }
    heading(ui, card,
            short_text_of("SPEED: %s",
                          setting_choice_at(SETTING_SPEED, ui_setting(ui, SETTING_SPEED)).label)
                .text);
    control_speed_slider(ui, card_row(card, FINGER_SIZE));
}

float menu_draw_for_phone(ui_state *ui, draw_rect area) {
    static const command_group groups[] = {GROUP_CUBE, GROUP_OWN_CUBE, GROUP_WINDOW, GROUP_SOLVING};
    ui_card card = card_without_edges(&ui->canvas, area);
    ui->has_button[COMMAND_SHOW_GOALS] = true; /* among the choices */
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        draw_grid(ui, &card, groups[i]);
    }
    if (ui->view->tab != TAB_MY_CUBE && ui->view->in != PLACE_REAL_TIMER) {
        draw_choices(ui, &card);
    }
    return card.next.y;
}
