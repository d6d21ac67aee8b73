#include "viewer/ui/panels/panels.h"

enum { MOST_WIDTH = 860, CLOSE_SIZE = 26 };

/* Returns the y under it. */
static float draw_notice(ui_state *ui, draw_rect area, int number) {
    const ui_theme *theme = &ui->theme;
    const game_notice *notice = &ui->game->notices.shown[number];
    const bool praise = notice->kind == NOTICE_PRAISE;
    const float size = ui->layout.compact ? 12 : TEXT_BODY;
    const text_style style = praise ? bold(size + 2, theme->good) : regular(size, theme->text);
    const float padding = ui->layout.compact ? 8 : 12;
    const button_spec offer = button_for(ui, notice->offer, BUTTON_ON_CARD);
    const float offer_width = notice->offer != COMMAND_NONE ? button_width(ui, &offer) : 0;

    /* Wide and low, with the offer beside the words, so that it covers little of the cube. */
    const float frame = 2 * padding + CLOSE_SIZE + (offer_width > 0 ? offer_width + padding : 0);
    const float wanted = canvas_width(ui, style, notice->text) + 1 + frame;
    draw_rect rect = rect_centred(area, fminf(wanted, fminf(area.width, MOST_WIDTH)), 0);
    rect.y = area.y;
    const canvas_mark start = canvas_here(ui);
    draw_rect words = {rect.x + padding + 2, 0, rect.width - frame, 0};
    const float height = canvas_paragraph(ui, words, style, notice->text);
    canvas_go_back(ui, start);
    rect.height =
        fmaxf(height + 2 * padding - 4, offer_width > 0 ? button_height(ui) + padding : 0);
    words.y = rect_middle(rect).y - height / 2;
    canvas_paragraph(ui, words, style, notice->text);
    if (offer_width > 0) {
        const draw_rect beside = {rect_right(words) + padding, rect.y, offer_width, rect.height};
        button(ui, rect_centred(beside, offer_width, button_height(ui)), &offer);
    }
    const draw_rect end_of_row = {rect_right(rect) - CLOSE_SIZE - 4, rect.y, CLOSE_SIZE,
                                  rect.height};
    icon_button(ui, rect_centred(end_of_row, CLOSE_SIZE, CLOSE_SIZE), ICON_CLOSE,
                command_with(COMMAND_DISMISS, 0, number));

    const canvas_mark end = canvas_here(ui);
    floating_ground(ui, rect,
                    praise                           ? theme->good_ground
                    : notice->kind == NOTICE_PROBLEM ? theme->bad_ground
                                                     : theme->card);
    canvas_sink(ui, start, end);
    return rect_bottom(rect);
}

void notices_draw(ui_state *ui, draw_rect stage) {
    if (ui->layout.compact) {
        stage.width = ui->layout.toolbar.width;
    }
    for (int number = 0; number < ui->game->notices.count; number++) {
        stage.y = draw_notice(ui, stage, number) + ui->layout.gap / 2;
    }
}
