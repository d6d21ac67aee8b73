#include "viewer/ui/places/timer/parts.h"

#include "core/text/move_words.h"
#include "viewer/game/places/timer/stored.h"
#include "viewer/ui/spoken.h"

#include <stdio.h>

bool timer_is_cramped(const ui_state *ui) {
    return ui->layout.compact && !ui->layout.phone;
}

float timer_row_height(const ui_state *ui) {
    return ui->layout.phone ? FINGER_SIZE : ui->layout.compact ? 24.0F : 28.0F;
}

/* ---- Buttons ---- */

button_spec timer_button(const ui_state *ui, const char *label, timer_action action, int value) {
    const bool disabled = !command_available(ui->view, COMMAND_IN_PLACE);
    return (button_spec){.action = place_action((int)action, value),
                         .label = label,
                         .look = BUTTON_ON_CARD,
                         .disabled = disabled};
}

button_spec timer_with_key(const ui_state *ui, button_spec spec, const char *key) {
    snprintf(spec.key, sizeof spec.key, "%s", ui->layout.compact ? "" : key);
    return spec;
}

button_spec timer_previous_button(const ui_state *ui, const char *label) {
    const game_timer *timer = timer_of(ui->view);
    button_spec spec = timer_button(ui, label, TIMER_PREVIOUS_SCRAMBLE, 0);
    spec.spoken = "Previous Scramble";
    spec.disabled |=
        timer->scrambles[timer_mode_in_use(timer)].next < timer_steps_to_previous(timer);
    return spec;
}

button_spec timer_follow_button(const ui_state *ui) {
    button_spec spec = control_button(ui, COMMAND_OPEN_SCRAMBLE_GUIDE, BUTTON_ON_CARD);
    spec.label = "Follow with Arrows";
    spec.key[0] = '\0';
    return spec;
}

void timer_page_title(ui_state *ui, ui_card *card, const char *title, timer_page back) {
    const button_spec done = timer_with_key(
        ui, timer_button(ui, back == PAGE_TIMES ? "Done" : "Back", TIMER_SHOW_PAGE, (int)back),
        "Esc");
    draw_rect row = card_row(card, widget_button_height(&ui->canvas));
    widget_button_at_right(&ui->canvas, &row, &done, 8);
    widget_text(&ui->canvas, row, 0,
                style_bold(timer_is_cramped(ui) ? TEXT_BODY : TEXT_LARGE, ui->theme.text), title);
}

void timer_undo_row(ui_state *ui, ui_card *card, const char *done, button_spec undo) {
    const text_style style = style_regular(TEXT_SMALL, ui->theme.muted);
    draw_rect row = rect_row(card->next, card->next.y, timer_row_height(ui));
    widget_button_at_right(&ui->canvas, &row, &undo, 4);
    const float height = canvas_paragraph_height(&ui->canvas, row.width, style, done);
    canvas_paragraph(&ui->canvas, rect_row(row, row.y + fmaxf(row.height - height, 0) / 2, 0),
                     style, done);
    canvas_describe_as(&ui->canvas, row, ROLE_STATUS, done);
    card->next.y += fmaxf(row.height, height) + 4;
}

/* ---- Words ---- */

short_text timer_pace_text(size_t moves, uint32_t ms) {
    short_text words = short_text_of("%zu %s", moves, moves == 1 ? "move" : "moves");
    if (ms > 0) {
        short_text_add(&words, " · %.2f turns/s", 1000.0 * (double)moves / ms);
    }
    return words;
}

short_text timer_solver_text(const timer_review *review) {
    const int length = review->solution.length;
    short_text words = {""};
    if (length > 0) {
        words =
            short_text_of("%s: %d %s", plan_is_shortest(&review->solution) ? "Shortest" : "Solver",
                          length, length == 1 ? "move" : "moves");
    }
    return words;
}

short_text timer_phases_text(const solve_phases *phases) {
    short_text words = {""};
    for (int i = 0; i < phases->count; i++) {
        short_text_add(&words, "%s%s", i > 0 ? " + " : "",
                       times_result_text((times_result)(phases->ms[i] / 10)).text);
    }
    return words;
}

void timer_phases_table(ui_state *ui, ui_card *card, const solve_phases *phases) {
    enum { COLUMNS = 4, LINE = 16 };
    static const char *const names[COLUMNS] = {"Cross", "F2L", "OLL", "PLL"};
    const bool is_cfop = phases->count == COLUMNS && stored_phases_are_cfop(ui->view->stored);
    draw_rect row = {0};
    for (int i = 0; i < phases->count; i++) {
        row = i % COLUMNS == 0 ? card_row(card, 2 * LINE + 4) : row;
        const float width = row.width / COLUMNS;
        const draw_rect cell = rect_column(row, row.x + (float)(i % COLUMNS) * width, width);
        const short_text name =
            is_cfop ? short_text_of("%s", names[i]) : short_text_of("P%d", i + 1);
        const short_text time = times_result_text((times_result)(phases->ms[i] / 10));
        canvas_label(&ui->canvas, rect_row(cell, cell.y + 2, LINE), 0,
                     style_regular(TEXT_HEADING, ui->theme.muted), name.text);
        canvas_label(&ui->canvas, rect_row(cell, cell.y + 2 + LINE, LINE), 0,
                     style_regular(timer_is_cramped(ui) ? 11 : TEXT_SMALL, ui->theme.text),
                     time.text);
        canvas_describe_as(&ui->canvas, cell, ROLE_TEXT,
                           short_text_of("%s: %s", name.text, time.text).text);
    }
}

/* ---- Crosses ---- */

static void cross_row(ui_state *ui, draw_rect row, int value, const best_cross *cross) {
    const float size = timer_is_cramped(ui) ? 11 : TEXT_SMALL;
    const short_text name = short_text_capital(ui->palette.names.of[value]);
    short_text moves = {"solved"};
    short_text spoken = short_text_of("%s cross, %d turns", name.text, cross->length);
    if (cross->count > 0) {
        text_moves(cross->moves, (size_t)cross->count, moves.text, sizeof moves.text);
    }
    for (int i = 0; i < cross->count; i++) {
        short_text_add(&spoken, "%s %s", i > 0 ? "," : ":", spoken_notation(cross->moves[i]).text);
    }
    canvas_describe_as(&ui->canvas, row, ROLE_TEXT, spoken.text);
    const draw_rect swatch = rect_centred(rect_column(row, row.x, 11), 11, 11);
    canvas_box(&ui->canvas, swatch, 3, colour_of(ui->palette.rgb[value]));
    canvas_outline(&ui->canvas, swatch, 3, 1, ui->theme.line);
    float x = row.x + 16;
    if (row.width >= 250) {
        canvas_label(&ui->canvas, rect_column(row, x, 56), 0, style_regular(size, ui->theme.muted),
                     name.text);
        x += 58;
    }
    canvas_label(&ui->canvas, rect_column(row, x, 12), 0, style_regular(size, ui->theme.muted),
                 short_text_of("%d", cross->length).text);
    canvas_label(&ui->canvas, rect_column(row, x + 16, rect_right(row) - x - 16), 0,
                 style_regular(size, ui->theme.text), moves.text);
}

void timer_crosses(ui_state *ui, ui_card *card) {
    static const cube_face order[FACE_COUNT] = {FACE_U, FACE_D, FACE_F, FACE_B, FACE_R, FACE_L};
    const timer_review *review = &timer_of(ui->view)->review;
    if (!review->has_crosses) {
        return;
    }
    widget_heading(&ui->canvas, card_row(card, 22),
                   ui->view->in == PLACE_TIMER || !timer_stage_has_crosses(ui)
                       ? "BEST CROSSES"
                       : "THAT SOLVE'S BEST CROSSES");
    for (int i = 0; i < FACE_COUNT; i++) {
        cross_row(ui, card_row(card, timer_is_cramped(ui) ? 16 : 19), (int)order[i],
                  &review->crosses[order[i]]);
    }
}

/* The cube on screen needs about a square in the middle. The real one's net gives way. */
bool timer_stage_has_crosses(const ui_state *ui) {
    const draw_rect side = ui->layout.side;
    const float width = ui->layout.window.width - side.width;
    const float least =
        ui->view->in == PLACE_TIMER ? 0.45F * ui->layout.window.height + 2 * CROSSES_WIDTH : 0;
    const bool is_flat = ui->view->in == PLACE_TIMER && ui_setting(ui, SETTING_VIEW) == VIEW_FLAT;
    return !ui->layout.phone && !ui->layout.compact && !ui->layout.tall && !is_flat &&
           width >= least;
}
