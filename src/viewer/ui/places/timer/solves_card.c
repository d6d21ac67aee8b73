#include "viewer/ui/places/timer/solves_card.h"

#include "core/base/array.h"
#include "records/times/time_list.h"

#include <stdio.h>

static ui_action solve_action(const solve_record *solve, timer_action action) {
    return place_action((int)action, (int32_t)solve->order);
}

/* Takes its room from the right of `row`. */
static void penalty_switch(ui_state *ui, draw_rect *row, const solve_record *solve,
                           solve_penalty penalty, size_t number) {
    const ui_theme *theme = &ui->theme;
    const bool on = solve->penalty == penalty;
    const bool is_dnf = penalty == PENALTY_DNF;
    const float width = ui->layout.phone
                            ? FINGER_SIZE
                            : (is_dnf ? 32.0F : 24.0F) + (ui->layout.compact ? 0.0F : 8.0F);
    row->width -= width;
    const draw_rect rect =
        rect_inset(rect_column(*row, rect_right(*row), width), ui->layout.phone ? 0 : 1);
    const timer_action action = on ? TIMER_NO_PENALTY : is_dnf ? TIMER_DNF : TIMER_PLUS_TWO;
    const short_text label = short_text_of("%s for solve %zu", is_dnf ? "DNF" : "+2", number);
    const ui_element element = {.role = ROLE_SWITCH,
                                .label = label.text,
                                .chosen = on,
                                .action = solve_action(solve, action)};
    const bool active = canvas_control(&ui->canvas, rect, element) != CONTROL_IDLE;
    if (on || active) {
        canvas_box(&ui->canvas, rect_inset(rect, ui->layout.phone ? 4 : 1), 6,
                   on ? theme->bad_fill : theme->hovered);
    }
    const draw_colour colour = on ? theme->bad : active ? theme->text : theme->muted;
    canvas_label(&ui->canvas, rect, 0.5F, style_regular(timer_is_cramped(ui) ? 11 : 12, colour),
                 is_dnf ? "DNF" : "+2");
}

static void solve_row(ui_state *ui, draw_rect row, const timer_session *session, size_t index,
                      float number_width) {
    const ui_theme *theme = &ui->theme;
    const solve_record *solve = &session->stored->solves[index];
    const short_text label =
        short_text_of("Solve %zu: %s", index + 1, times_solve_text(solve).text);
    if (canvas_button(&ui->canvas, row, solve_action(solve, TIMER_CHOOSE), label.text) &&
        solve->id != session->chosen.id) {
        canvas_box(&ui->canvas, row, 6, theme->hovered);
    }
    row.width -= row.height;
    const draw_rect cross =
        rect_inset(rect_column(row, rect_right(row), row.height), ui->layout.phone ? 0 : 2);
    control_icon_button(ui, cross, ICON_CLOSE, solve_action(solve, TIMER_DELETE),
                        short_text_of("Delete solve %zu", index + 1).text);
    penalty_switch(ui, &row, solve, PENALTY_DNF, index + 1);
    penalty_switch(ui, &row, solve, PENALTY_PLUS_TWO, index + 1);

    const short_text number = short_text_of("%zu", index + 1);
    canvas_label(&ui->canvas, rect_column(row, row.x + 6, number_width), 1,
                 style_regular(TEXT_HEADING, theme->muted), number.text);
    const float indent = number_width + (timer_is_cramped(ui) ? 11.0F : 16.0F);
    const times_result result = times_solve_result(solve);
    const bool is_best = result == session->statistics.best && result != RESULT_DNF;
    const text_style style =
        style_regular(timer_is_cramped(ui) ? 12 : TEXT_BODY, is_best ? theme->good : theme->text);
    const draw_rect room = rect_column(row, row.x + indent, row.width - indent);
    const short_text full = times_solve_text(solve);
    const bool fits = canvas_width(&ui->canvas, style, full.text) <= room.width;
    const short_text shown = fits ? full : times_result_text(result);
    canvas_label(&ui->canvas, room, 0, style, shown.text);
    const float used = canvas_width(&ui->canvas, style, shown.text) + 5;
    if (solve->comment[0] != '\0' && used + 5 <= room.width) {
        canvas_box(&ui->canvas, rect_centred(rect_column(room, room.x + used, 5), 5, 5), 2.5F,
                   theme->accent_hovered);
    }
}

static void users_paragraph(ui_card *card, text_style style, const char *text) {
    short_text safe;
    safe_text_write(text, strlen(text), safe.text, sizeof safe.text);
    card_paragraph(card, style, safe.text);
}

static void solve_buttons(ui_state *ui, ui_card *card, const solve_record *solve) {
    const game_timer *timer = timer_of(ui->view);
    const bool can_replay = timer->review.moves.count > 0 && timer->on_screen;
    const button_spec of_moves[] = {timer_button(ui, "Review", TIMER_REVIEW, 0),
                                    timer_button(ui, "Replay", TIMER_REPLAY, 0)};
    const button_spec others[] = {timer_button(ui, "Comment", TIMER_TYPE, ENTRY_COMMENT),
                                  timer_button(ui, "Solve Again", TIMER_SOLVE_AGAIN, 0)};
    if (timed_moves_are_in(solve)) {
        card_buttons(card, of_moves, can_replay ? 2 : 1);
    }
    card_buttons(card, others, timer->review.setup.cube.size == timer->size ? 2 : 1);
    if (!timed_moves_are_in(solve)) {
        const button_spec correct =
            timer_button(ui, "Correct the Time", TIMER_TYPE, ENTRY_CORRECTION);
        card_buttons(card, &correct, 1);
    }
}

static void details(ui_state *ui, ui_card *card, const solve_record *solve) {
    const timer_review *review = &timer_of(ui->view)->review;
    const text_style plain = style_regular(TEXT_SMALL, ui->theme.text);
    const solve_phases phases = phases_of(solve);
    const size_t turns = solve->move_count > 0
                             ? solve->move_count
                             : moves_length(review->moves.moves, review->moves.count);
    card_paragraph(card, style_regular(12, ui->theme.muted), time_list_date(solve).text);
    users_paragraph(card, style_regular(12, ui->theme.muted), solve->scramble);
    users_paragraph(card, plain, solve->comment);
    timer_phases_table(ui, card, &phases);
    if (turns > 0) {
        card_paragraph(card, plain, timer_pace_text(turns, solve->ms).text);
        card_paragraph(card, plain, timer_solver_text(review).text);
    }
    solve_buttons(ui, card, solve);
    if (review->has_crosses && !timer_stage_has_crosses(ui)) {
        card_space(card);
        timer_crosses(ui, card);
    }
    card->next.y += 6;
}

static void list_page(ui_state *ui, ui_card *card, const timer_session *session) {
    const size_t end = session->count - session->skipped;
    const int digits = snprintf(NULL, 0, "%zu", end);
    const text_style style = style_regular(TEXT_HEADING, ui->theme.muted);
    const float number_width = (float)digits * canvas_width(&ui->canvas, style, "4");
    for (size_t index = end; index-- > 0 && index + SESSION_PAGE >= end;) {
        const solve_record *solve = &session->stored->solves[index];
        const canvas_mark start = canvas_save(&ui->canvas);
        draw_rect row = card_row(card, timer_row_height(ui));
        row = rect_column(row, row.x - 6, row.width + 12);
        solve_row(ui, row, session, index, number_width);
        if (solve->id == session->chosen.id && ui->view->in != PLACE_TIMER_ENTRY) {
            details(ui, card, solve);
            const canvas_mark under = canvas_save(&ui->canvas);
            row.height = card->next.y - row.y;
            canvas_box(&ui->canvas, row, BUTTON_RADIUS, ui->theme.inset);
            canvas_move_under(&ui->canvas, start, under);
        }
    }
}

static void undelete_row(ui_state *ui, ui_card *card, const solve_record *deleted) {
    button_spec undo = timer_button(ui, "Undo", TIMER_UNDELETE, 0);
    undo.spoken = "Undo the deletion";
    const short_text text =
        short_text_of("Deleted %s", times_result_text(times_solve_result(deleted)).text);
    timer_undo_row(ui, card, text.text, undo);
}

float timer_solves_card(ui_state *ui, draw_rect area) {
    const timer_session *session = &timer_of(ui->view)->session;
    const size_t count = session->count;
    if (count == 0 && session->deleted_count == 0) {
        return area.y - ui->layout.gap;
    }
    ui_card card = card_begin(&ui->canvas, area, NULL);
    /* Undo takes the place of the heading, so that the list does not move under the pointer. */
    if (session->deleted_count > 0) {
        undelete_row(ui, &card, session_last_deleted(session));
    } else {
        widget_heading(&ui->canvas, card_row(&card, timer_row_height(ui)), "SOLVES");
        card.next.y += 4;
    }
    list_page(ui, &card, session);
    if (count > SESSION_PAGE) {
        button_spec pages[] = {timer_button(ui, "Newer", TIMER_PAGE, -1),
                               timer_button(ui, "Older", TIMER_PAGE, 1),
                               timer_button(ui, "Best", TIMER_BEST_SOLVE, 0)};
        pages[0].disabled |= session->skipped == 0;
        pages[1].disabled |= session->skipped + SESSION_PAGE >= count;
        card_buttons(&card, pages, COUNT_OF(pages));
    }
    return card_end(&card);
}
