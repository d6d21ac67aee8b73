#include "viewer/ui/toolkit/cards.h"

/* ---- Scrolling ---- */

draw_rect widget_scroll_begin(ui_canvas *canvas, draw_rect rect, int region, float height) {
    ui_scroll *scroll = &canvas->scrolls[region];
    scroll->shown = rect.height;
    scroll->rect = rect;
    scroll->hidden = height > rect.height + 0.5F ? height - rect.height : 0;
    scroll->offset = fminf(fmaxf(scroll->offset, 0), scroll->hidden);
    canvas->clip = rect_overlap(canvas->window, rect_column(rect, rect.x - 8, rect.width + 16));
    canvas->scrolling = region;
    if (scroll->hidden > 0) {
        canvas_surface(canvas, rect);
        const float share = rect.height / height;
        const draw_rect bar = rect_column(rect, rect_right(rect), 8);
        /* The action does nothing, and only tells one bar from another. */
        const ui_hit hit = {.kind = HIT_SCROLL_BAR, .action.subject = region};
        const bool active = !canvas->finger && canvas_add_hit(canvas, bar, hit) != CONTROL_IDLE;
        const draw_rect thumb = {bar.x + 2, bar.y + scroll->offset * share, active ? 6 : 4,
                                 bar.height * share};
        canvas_box(canvas, thumb, 3, active ? canvas->theme->muted : canvas->theme->faint);
    }
    return rect_row(rect, rect.y - scroll->offset, 0);
}

void widget_scroll_end(ui_canvas *canvas) {
    canvas->scrolling = 0;
    canvas->clip = canvas->window;
}

/* ---- Cards ---- */

void card_background(ui_canvas *canvas, draw_rect rect) {
    canvas_box(canvas, rect, CARD_RADIUS, canvas->theme->card);
    canvas_surface(canvas, rect);
}

void card_floating_background(ui_canvas *canvas, draw_rect rect, draw_colour colour) {
    canvas_box(canvas, rect, CARD_RADIUS, colour);
    canvas_outline(canvas, rect, CARD_RADIUS, 1, canvas->theme->line);
    canvas_surface(canvas, rect);
}

ui_card card_begin(ui_canvas *canvas, draw_rect area, const char *title) {
    const float padding = canvas->padding;
    ui_card card = {.canvas = canvas,
                    .next = {area.x + padding, area.y + padding - 2, area.width - 2 * padding, 0},
                    .outer = area,
                    .start = canvas_save(canvas)};
    if (title != NULL) {
        widget_heading(canvas, card_row(&card, 14), title);
        card_space(&card);
    }
    return card;
}

ui_card card_without_edges(ui_canvas *canvas, draw_rect area) {
    return (ui_card){.canvas = canvas, .next = rect_row(area, area.y, 0)};
}

draw_rect card_row(ui_card *card, float height) {
    const draw_rect row = rect_row(card->next, card->next.y, height);
    card->next.y += height;
    return row;
}

void card_space(ui_card *card) {
    card->next.y += card->canvas->finger ? FINGER_GAP : card->canvas->compact ? 5.0F : 10.0F;
}

void card_paragraph(ui_card *card, text_style style, const char *text) {
    style.size -= card->canvas->compact && !card->canvas->finger ? 1 : 0;
    card->next.y = widget_paragraph(card->canvas, card->next, style, text);
}

void card_text(ui_card *card, const char *text) {
    card_paragraph(card, style_regular(TEXT_BODY, card->canvas->theme->text), text);
}

void card_note(ui_card *card, const char *text) {
    card_paragraph(card, style_regular(TEXT_SMALL, card->canvas->theme->muted), text);
}

/* They fill one row, or take a row each if they do not fit. */
void card_buttons_of_height(ui_card *card, const button_spec *specs, int count, float height) {
    card_space(card);
    ui_canvas *canvas = card->canvas;
    const float gap = canvas->finger ? FINGER_GAP : canvas->compact ? 5.0F : 8.0F;
    const float room = card->next.width - gap * (float)(count - 1);
    float spare = room;
    float widest = 0;
    for (int i = 0; i < count; i++) {
        spare -= widget_button_width(canvas, &specs[i]);
        widest = fmaxf(widest, widget_button_width(canvas, &specs[i]));
    }
    const bool fit = spare >= (canvas->finger ? -2.0F * FINGER_SLACK * (float)count : 0);
    const bool even = canvas->finger && widest * (float)count <= room;
    draw_rect rect = card_row(card, height);
    for (int i = 0; i < count; i++) {
        if (fit) {
            rect.x = i == 0 ? card->next.x : rect_right(rect) + gap;
            rect.width = even ? room / (float)count
                              : widget_button_width(canvas, &specs[i]) + spare / (float)count;
        } else if (i > 0) {
            rect.y = rect_bottom(rect) + gap;
        }
        widget_button(canvas, rect, &specs[i]);
    }
    card->next.y = rect_bottom(rect);
}

void card_buttons(ui_card *card, const button_spec *specs, int count) {
    card_buttons_of_height(card, specs, count, widget_button_height(card->canvas));
}

float card_end(ui_card *card) {
    const canvas_mark contents_end = canvas_save(card->canvas);
    card->outer.height = card->next.y + card->canvas->padding - 2 - card->outer.y;
    card_background(card->canvas, card->outer);
    canvas_move_under(card->canvas, card->start, contents_end);
    return rect_bottom(card->outer);
}
