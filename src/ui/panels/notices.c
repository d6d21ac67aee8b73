#include "ui/panels/panels.h"

enum { MOST_WIDTH = 560, CLOSE_SIZE = 26 };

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

    const float wanted = fmaxf(canvas_width(ui, style, notice->text) + 1, offer_width);
    const float frame = 2 * padding + CLOSE_SIZE;
    draw_rect rect = rect_centred(area, fminf(wanted + frame, fminf(area.width, MOST_WIDTH)), 0);
    rect.y = area.y;
    const canvas_mark start = canvas_here(ui);
    draw_rect inner = {rect.x + padding + 2, rect.y + padding - 2, rect.width - frame, 0};
    inner.y = canvas_paragraph(ui, inner, style, notice->text);
    if (notice->offer != COMMAND_NONE) {
        inner =
            (draw_rect){inner.x, inner.y + 6, fminf(offer_width, inner.width), button_height(ui)};
        button(ui, inner, &offer);
        inner.y += inner.height + 2;
    }
    rect.height = inner.y + padding - 2 - rect.y;
    icon_button(ui,
                (draw_rect){rect_right(rect) - CLOSE_SIZE - 4, rect.y + padding - 5, CLOSE_SIZE,
                            CLOSE_SIZE},
                ICON_CLOSE, command_with(COMMAND_DISMISS, 0, number));

    const canvas_mark end = canvas_here(ui);
    floating_ground(ui, rect,
                    praise                           ? theme->good_ground
                    : notice->kind == NOTICE_PROBLEM ? theme->bad_ground
                                                     : theme->card);
    canvas_sink(ui, start, end);
    return rect_bottom(rect);
}

void notices_draw(ui_state *ui, draw_rect stage) {
    for (int number = 0; number < ui->game->notices.count; number++) {
        stage.y = draw_notice(ui, stage, number) + ui->layout.gap / 2;
    }
}
