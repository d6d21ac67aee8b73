#include "viewer/ui/places/train/parts.h"

#include "viewer/game/places/train/levels.h"
#include "viewer/ui/diagram_widget.h"
#include "viewer/ui/spoken.h"

#include <inttypes.h>
#include <stdio.h>

#define MOVE_GAP 0.5F /* of the letters' size: one space is too narrow between two moves */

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

/* The width of the next word, or of all up to the bracket that closes what it opens. */
static float trigger_width(const ui_state *ui, text_style style, text_cursor text) {
    float width = 0;
    int depth = 0;
    do {
        const text_cursor word = cursor_take_until(&text, ' ');
        for (const char *at = word.at; at < word.end; at++) {
            depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        }
        width += (width > 0 ? MOVE_GAP * style.size : 0) +
                 canvas_width(&ui->canvas, style,
                              short_text_of("%.*s", (int)cursor_left(word), word.at).text);
    } while (depth > 0 && !cursor_at_end(text));
    return width;
}

/* Returns their height. A trigger is parted only if it is wider than a line. */
static float flow_moves(ui_state *ui, draw_rect area, text_style style, const char *text,
                        size_t marked, bool draws) {
    const float line = 1.5F * style.size;
    draw_point at = {area.x, area.y};
    text_cursor rest = cursor_of(text);
    for (size_t i = 0; !cursor_at_end(rest); i++) {
        const float trigger = trigger_width(ui, style, rest);
        const text_cursor taken = cursor_take_until(&rest, ' ');
        const short_text word = short_text_of("%.*s", (int)cursor_left(taken), taken.at);
        const float width = canvas_width(&ui->canvas, style, word.text);
        if (i > 0 && at.x + (trigger <= area.width ? trigger : width) > rect_right(area)) {
            at = (draw_point){area.x, at.y + line};
        }
        text_style own = style;
        if (i == marked) {
            own.colour = ui->theme.on_accent;
            canvas_box(&ui->canvas, (draw_rect){at.x - 3, at.y + 2, width + 6, line - 4}, 5,
                       ui->theme.accent);
        }
        if (draws) {
            canvas_text(&ui->canvas, (draw_point){at.x, at.y + line / 2}, own, word.text);
        }
        at.x += width + MOVE_GAP * style.size;
    }
    return ceilf(at.y + line - area.y);
}

void train_moves(ui_state *ui, ui_card *card, const case_algorithm *algorithm, const char *text,
                 size_t marked) {
    const text_style style = style_bold(ui->layout.compact ? TEXT_LARGE : 19, ui->theme.text);
    short_text spoken = {""};
    int words = 1;
    for (const char *at = text; *at != '\0'; at++) {
        words += *at == ' ';
    }
    for (int i = 0; i < algorithm->count; i++) {
        short_text_add(&spoken, "%s%s", i > 0 ? ", " : "",
                       spoken_notation(algorithm->moves[i]).text);
    }
    const bool is_spelt_out = words == algorithm->count && strchr(text, '[') == NULL;
    const float height =
        flow_moves(ui, card->next, style, text, is_spelt_out ? marked : SIZE_MAX, true);
    canvas_describe_as(&ui->canvas, card_row(card, height), ROLE_TEXT, spoken.text);
}

void train_moves_item(ui_state *ui, ui_card *card, ui_element item, const char *moves,
                      const char *note) {
    enum { INSET = 8 };
    const text_style style = style_regular(TEXT_BODY, ui->theme.text);
    const text_style muted = style_regular(12, ui->theme.muted);
    const float lead = item.role == ROLE_BUTTON ? 18 : 0;
    const float width =
        card->next.width - 3 * INSET - lead - canvas_width(&ui->canvas, muted, note);
    const float height = flow_moves(ui, (draw_rect){.width = width}, style, moves, SIZE_MAX, false);
    const draw_rect row = card_row(card, fmaxf(height + 10, ui->layout.phone ? FINGER_SIZE : 0));
    const draw_rect inner = rect_centred(row, row.width - 2 * INSET, height);
    canvas_box(&ui->canvas, row, BUTTON_RADIUS, ui->theme.button);
    canvas_outline(&ui->canvas, row, BUTTON_RADIUS, 1, colour_faded(ui->theme.line, 0.6F));
    widget_item(&ui->canvas, row, item, 1);
    flow_moves(ui, rect_column(inner, inner.x + lead, width), style, moves, SIZE_MAX, true);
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
