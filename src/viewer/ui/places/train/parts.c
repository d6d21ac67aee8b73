#include "viewer/ui/places/train/parts.h"

#include "core/text/move_words.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/ui/diagram_widget.h"
#include "viewer/ui/spoken.h"

#include <inttypes.h>
#include <stdio.h>

/* ---- Buttons and panels ---- */

button_spec train_button(const char *label, const char *key, int subject, int value) {
    button_spec spec = {
        .action = place_action(subject, value), .label = label, .look = BUTTON_ON_CARD};
    snprintf(spec.key, sizeof spec.key, "%s", key);
    return spec;
}

button_spec train_main_button(const char *label, const char *key, int subject, int value) {
    button_spec spec = train_button(label, key, subject, value);
    spec.look = BUTTON_PRIMARY;
    return spec;
}

void train_back_button(ui_state *ui, draw_rect *row, const char *to) {
    const short_text spoken = short_text_of("Back to %s", to);
    const button_spec back = {.action = action_of(COMMAND_ESCAPE),
                              .label = "‹ Back",
                              .spoken = spoken.text,
                              .look = BUTTON_ON_CARD};
    const float width = widget_button_width(&ui->canvas, &back);
    widget_button(&ui->canvas, rect_column(*row, row->x, width), &back);
    *row = rect_column(*row, row->x + width + 10, row->width - width - 10);
}

void train_panel(ui_state *ui, draw_rect rect, ui_content *body, ui_content *foot) {
    card_background(&ui->canvas, rect);
    const draw_rect inner = rect_inset(rect, ui->layout.padding);
    const float foot_top = rect_bottom(inner) - control_measure(ui, foot, inner.width);
    if (body != NULL) {
        const draw_rect room = rect_row(inner, inner.y, fmaxf(foot_top - inner.y, 0));
        const float height = control_measure(ui, body, inner.width);
        body(ui, widget_scroll_begin(&ui->canvas, room, SCROLL_CARDS, height));
        widget_scroll_end(&ui->canvas);
    }
    if (foot != NULL) {
        ui->canvas.section = SECTION_BUTTONS;
        foot(ui, rect_row(inner, foot_top, 0));
    }
}

bool train_page_has_changed(ui_state *ui, int page) {
    const bool has_changed = ui->scrolled_page != page;
    ui->scrolled_page = page;
    return has_changed;
}

/* ---- Words and moves ---- */

static text_style title_style(const ui_state *ui) {
    return style_bold(ui->layout.compact ? 17 : 20, ui->theme.text);
}

void train_title(ui_state *ui, ui_card *card, const char *text) {
    card_paragraph(card, title_style(ui), text);
}

void train_head_title(ui_state *ui, draw_rect row, const char *text) {
    if (canvas_width(&ui->canvas, title_style(ui), text) <= row.width) {
        widget_text(&ui->canvas, row, 0, title_style(ui), text);
    }
}

void train_heading(ui_state *ui, ui_card *card, const char *text) {
    card_space(card);
    card_space(card);
    widget_heading(&ui->canvas, card_row(card, 18), text);
}

void train_moves(ui_state *ui, ui_card *card, const cube_move *moves, size_t count, size_t marked) {
    const float size = ui->layout.compact ? TEXT_LARGE : 19;
    const float line = 1.55F * size;
    const float gap = 0.5F * size;
    const float top = card->next.y;
    short_text spoken = {""};
    draw_rect row = card_row(card, line);
    float x = row.x;
    for (size_t i = 0; i < count; i++) {
        const move_name name = text_move(moves[i]);
        const text_style style =
            style_bold(size, i == marked ? ui->theme.on_accent : ui->theme.text);
        const float width = canvas_width(&ui->canvas, style, name.text);
        if (x + width > rect_right(row)) {
            row = card_row(card, line);
            x = row.x;
        }
        if (i == marked) {
            canvas_box(&ui->canvas, (draw_rect){x - 3, row.y + 2, width + 6, line - 4}, 5,
                       ui->theme.accent);
        }
        x = canvas_text(&ui->canvas, (draw_point){x, rect_middle(row).y}, style, name.text) + gap;
        short_text_add(&spoken, "%s%s", i > 0 ? ", " : "", spoken_notation(moves[i]).text);
    }
    canvas_describe_as(&ui->canvas, rect_row(row, top, card->next.y - top), ROLE_TEXT, spoken.text);
}

/* One space is too narrow between two moves. */
static short_text spaced(const char *moves) {
    short_text words = {""};
    for (text_cursor left = cursor_of(moves); !cursor_at_end(left);) {
        const text_cursor move = cursor_take_until(&left, ' ');
        short_text_add(&words, "%s%.*s", words.text[0] != '\0' ? "  " : "", (int)cursor_left(move),
                       move.at);
    }
    return words;
}

void train_moves_item(ui_state *ui, ui_card *card, ui_element item, const char *moves,
                      const char *note) {
    enum { INSET = 8 };
    const text_style style = style_regular(TEXT_BODY, ui->theme.text);
    const text_style muted = style_regular(12, ui->theme.muted);
    const short_text text = spaced(moves);
    const float lead = item.role == ROLE_BUTTON ? 18 : 0;
    const float width =
        card->next.width - 3 * INSET - lead - canvas_width(&ui->canvas, muted, note);
    const float height = canvas_paragraph_height(&ui->canvas, width, style, text.text);
    const draw_rect row = card_row(card, fmaxf(height + 10, ui->layout.phone ? FINGER_SIZE : 0));
    const draw_rect inner = rect_centred(row, row.width - 2 * INSET, height);
    canvas_box(&ui->canvas, row, BUTTON_RADIUS, ui->theme.button);
    canvas_outline(&ui->canvas, row, BUTTON_RADIUS, 1, colour_faded(ui->theme.line, 0.6F));
    widget_item(&ui->canvas, row, item, 1);
    canvas_paragraph(&ui->canvas, rect_column(inner, inner.x + lead, width), style, text.text);
    canvas_label(&ui->canvas, inner, 1, muted, note);
    if (lead > 0) {
        const draw_point at = {inner.x + 1, rect_middle(row).y};
        canvas_triangle(&ui->canvas, (draw_point){at.x, at.y - 5}, (draw_point){at.x + 8, at.y},
                        (draw_point){at.x, at.y + 5}, ui->theme.accent_text);
    }
    card->next.y += 3;
}

/* ---- Cases ---- */

void train_diagram(ui_state *ui, draw_rect area, const case_algorithm *algorithm, int bottom) {
    const case_set set = algorithm->solves->set;
    const case_diagram diagram = case_diagram_of(algorithm);
    const cube_state cube = level_paint(&diagram.cube, bottom);
    const diagram_style style = {.view = set == CASES_F2L ? RUBIK_VIEW_3D : RUBIK_VIEW_TOP,
                                 .coloured = diagram.matter,
                                 .shows_homes = set == CASES_PLL || set == CASES_PLL_CORNERS};
    diagram_draw(ui, area, &cube, &style, (sticker_set){0});
}

short_text train_seconds(uint32_t ms) {
    return times_result_text((times_result)(ms / 10));
}

short_text train_results_text(const case_results *results) {
    short_text words = {""};
    if (results->tries == 0) {
        return short_text_of("not tried yet");
    }
    if (results_usual_ms(results) > 0) {
        short_text_add(&words, "usually %s, ", train_seconds(results_usual_ms(results)).text);
    }
    if (results->best_ms > 0) {
        short_text_add(&words, "best %s, ", train_seconds(results->best_ms).text);
    }
    short_text_add(&words, "%" PRIu32 " of %" PRIu32 " missed", results->misses, results->tries);
    return words;
}
