#include "viewer/ui/toolkit/containers.h"

float content_height(ui_state *ui, ui_content *content, float width) {
    const canvas_mark mark = canvas_here(ui);
    const draw_rect clip = canvas_clip(ui, (draw_rect){0});
    const float height = content(ui, (draw_rect){0, 0, width, 0});
    ui->clip = clip;
    canvas_go_back(ui, mark);
    return height;
}

void scroll_region(ui_state *ui, draw_rect rect, scroll_id id, ui_content *content) {
    const float height = content_height(ui, content, rect.width);
    const float hidden = height > rect.height + 0.5F ? height - rect.height : 0;
    ui->scroll[id] = fminf(fmaxf(ui->scroll[id], 0), hidden);
    const draw_rect clip =
        canvas_clip(ui, (draw_rect){rect.x - 8, rect.y, rect.width + 16, rect.height});
    ui->scrolling = id;
    ui->extent[id].shown = rect.height;
    ui->extent[id].hidden = hidden;
    if (hidden > 0) {
        canvas_surface(ui, rect);
        const float share = rect.height / height;
        const draw_rect bar = {rect_right(rect), rect.y, 8, rect.height};
        const bool touched = canvas_scroll_bar(ui, bar) != TOUCH_NONE;
        const draw_rect thumb = {bar.x + 2, bar.y + ui->scroll[id] * share, touched ? 6 : 4,
                                 bar.height * share};
        canvas_box(ui, thumb, 3, touched ? ui->theme.muted : ui->theme.faint);
    }
    content(ui, (draw_rect){rect.x, rect.y - ui->scroll[id], rect.width, 0});
    ui->scrolling = SCROLL_NONE;
    ui->clip = clip;
}

void card_ground(ui_state *ui, draw_rect rect) {
    canvas_box(ui, rect, CARD_RADIUS, ui->theme.card);
    canvas_surface(ui, rect);
}

void floating_ground(ui_state *ui, draw_rect rect, draw_colour colour) {
    canvas_box(ui, rect, CARD_RADIUS, colour);
    canvas_outline(ui, rect, CARD_RADIUS, 1, ui->theme.line);
    canvas_surface(ui, rect);
}

void heading(ui_state *ui, draw_rect row, const char *text) {
    canvas_label(ui, row, 0, bold(TEXT_HEADING, ui->theme.muted), text);
}

ui_card card_begin(ui_state *ui, draw_rect area, const char *title) {
    const float padding = ui->layout.padding;
    ui_card card = {.next = {area.x + padding, area.y + padding - 2, area.width - 2 * padding, 0},
                    .outer = area,
                    .start = canvas_here(ui)};
    if (title != NULL) {
        heading(ui, card_row(&card, 14), title);
        card_space(ui, &card);
    }
    return card;
}

draw_rect card_row(ui_card *card, float height) {
    const draw_rect row = {card->next.x, card->next.y, card->next.width, height};
    card->next.y += height;
    return row;
}

void card_space(const ui_state *ui, ui_card *card) {
    card->next.y += ui->layout.compact ? 5 : 10;
}

void card_paragraph(ui_state *ui, ui_card *card, text_style style, const char *text) {
    style.size -= ui->layout.compact ? 1 : 0;
    card->next.y = canvas_paragraph(ui, card->next, style, text);
}

void card_buttons(ui_state *ui, ui_card *card, const button_spec *specs, int count) {
    card_space(ui, card);
    card->next.y = button_row(ui, card->next, specs, count);
}

float card_end(ui_state *ui, ui_card *card) {
    const canvas_mark contents_end = canvas_here(ui);
    card->outer.height = card->next.y + ui->layout.padding - 2 - card->outer.y;
    card_ground(ui, card->outer);
    canvas_sink(ui, card->start, contents_end);
    return rect_bottom(card->outer);
}

void dialog(ui_state *ui, const char *title, float width, bool aside, ui_content *content) {
    const ui_layout *layout = &ui->layout;
    const float padding = layout->padding + 6;
    const float title_height = layout->compact ? 40 : 60;
    const draw_rect room = rect_inset(layout->window, layout->toolbar.x);
    width = fminf(width, room.width);
    const float wanted = title_height + content_height(ui, content, width - 2 * padding) + padding;
    draw_rect sheet = rect_centred(room, width, fminf(wanted, room.height));
    if (aside) {
        sheet.x = rect_right(room) - width;
        sheet.y = fminf(sheet.y, rect_bottom(layout->toolbar) + layout->gap + 2);
    }

    canvas_box(ui, layout->window, 0, colour_faded(ui->theme.scrim, aside ? 0.25F : 1));
    canvas_button(ui, layout->window, CLICK_BESIDE_PANEL);
    floating_ground(ui, sheet, ui->theme.card);
    draw_rect inner = {sheet.x + padding, sheet.y, width - 2 * padding, title_height};
    canvas_label(ui, inner, 0, bold(layout->compact ? TEXT_LARGE : 18, ui->theme.text), title);
    icon_button(
        ui, rect_centred((draw_rect){rect_right(inner) - 16, inner.y, 16, title_height}, 30, 30),
        ICON_CLOSE, command_of(COMMAND_ESCAPE));
    inner.y += title_height;
    inner.height = sheet.height - title_height - padding;
    scroll_region(ui, inner, SCROLL_PANEL, content);
}
