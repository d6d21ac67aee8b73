#include "viewer/ui/places/learn/learn_column.h"

enum { SWITCH_HEIGHT = 36, ROW_HEIGHT = 46, ROW_INSET = 8, MIN_HEIGHT_FOR_ROOMY_ROWS = 640 };

void learn_column_switch(ui_state *ui, ui_card *card, bool is_faster) {
    const ui_theme *theme = &ui->theme;
    const draw_rect row = card_row(card, ui->layout.phone ? FINGER_SIZE : SWITCH_HEIGHT);
    canvas_box(&ui->canvas, row, BUTTON_RADIUS + 2, theme->inset);
    for (int half = 0; half < 2; half++) {
        const draw_rect rect = rect_column(row, row.x + (float)half * row.width / 2, row.width / 2);
        const ui_element tab = {.role = ROLE_TAB,
                                .label = half == 0 ? "First solve" : "Faster",
                                .chosen = is_faster == (half == 1),
                                .action = half == 0 ? action_with(COMMAND_OPEN_LEARN, 0, 1)
                                                    : action_of(COMMAND_OPEN_TRAIN)};
        if (canvas_control(&ui->canvas, rect, tab) != CONTROL_IDLE || tab.chosen) {
            canvas_box(&ui->canvas, rect_inset(rect, 3), BUTTON_RADIUS - 1,
                       tab.chosen ? theme->chosen : theme->hovered);
        }
        canvas_label(&ui->canvas, rect, 0.5F,
                     style_regular(TEXT_BODY, tab.chosen ? theme->text : theme->muted), tab.label);
    }
    card_space(card);
}

void learn_column_row(ui_state *ui, ui_card *card, const learn_column_item *item) {
    const ui_theme *theme = &ui->theme;
    const bool is_low = !ui->layout.phone && ui->layout.side.height < MIN_HEIGHT_FOR_ROOMY_ROWS;
    const draw_rect row = card_row(card, is_low ? ROW_HEIGHT - 6 : ROW_HEIGHT);
    const short_text label = short_text_of("%s, %s", item->title, item->spoken);
    const ui_element button = {.role = ROLE_BUTTON,
                               .label = label.text,
                               .chosen = item->is_chosen,
                               .action = item->action};
    if (canvas_control(&ui->canvas, row, button) != CONTROL_IDLE || item->is_chosen) {
        canvas_box(&ui->canvas, row, BUTTON_RADIUS,
                   item->is_chosen ? colour_faded(theme->accent, 0.16F) : theme->hovered);
    }
    const draw_rect inner = rect_centred(row, row.width - 2 * ROW_INSET, 30);
    const bool is_begun = item->done > 0 || item->is_chosen;
    canvas_label(&ui->canvas, rect_row(inner, inner.y - 1, 20), 0,
                 (item->is_chosen ? style_bold : style_regular)(
                     TEXT_BODY + 1, is_begun ? theme->text : theme->muted),
                 item->title);
    const draw_rect bar = rect_row(inner, rect_bottom(inner) - 5, 5);
    canvas_box(&ui->canvas, bar, 2.5F, theme->line);
    if (item->done > 0) {
        canvas_box(&ui->canvas, rect_column(bar, bar.x, fmaxf(bar.width * item->done, 5)), 2.5F,
                   theme->accent);
    }
    card->next.y += ui->layout.phone ? FINGER_GAP : 2;
}

void learn_column_draw(ui_state *ui, draw_rect rect, bool is_faster, ui_content *list,
                       ui_content *foot) {
    card_background(&ui->canvas, rect);
    const draw_rect inner = rect_inset(rect, 12);
    ui_card card = card_without_edges(&ui->canvas, inner);
    learn_column_switch(ui, &card, is_faster);
    const float foot_top = rect_bottom(inner) - control_measure(ui, foot, inner.width);
    const draw_rect room = rect_row(inner, card.next.y, fmaxf(foot_top - card.next.y, 0));
    const float height = control_measure(ui, list, inner.width);
    list(ui, widget_scroll_begin(&ui->canvas, room, SCROLL_MENU, height));
    widget_scroll_end(&ui->canvas);
    if (foot != NULL) {
        foot(ui, rect_row(inner, foot_top, 0));
    }
}
