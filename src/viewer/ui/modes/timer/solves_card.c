/* A page of the session's solves, newest first, each with its +2, DNF and delete. */
#include "viewer/ui/modes/timer/timer_views.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"

#include <stdio.h>

static game_command about(const solve_record *solve, timer_action action) {
    return command_with(COMMAND_MODE, (int)action, (int32_t)solve->order);
}

/* Takes its room from the right of `row`. */
static void penalty_switch(ui_state *ui, draw_rect *row, const solve_record *solve,
                           solve_penalty penalty) {
    const ui_theme *theme = &ui->theme;
    const bool on = solve->penalty == penalty;
    const bool is_dnf = penalty == PENALTY_DNF;
    const float width = (is_dnf ? 32.0F : 24.0F) + (ui->layout.compact ? 0.0F : 8.0F);
    row->width -= width;
    const draw_rect rect = rect_inset((draw_rect){rect_right(*row), row->y, width, row->height}, 1);
    const timer_action action = on ? TIMER_NO_PENALTY : is_dnf ? TIMER_DNF : TIMER_PLUS_TWO;
    const bool touched = canvas_button(ui, rect, about(solve, action)) != TOUCH_NONE;
    if (on || touched) {
        canvas_box(ui, rect_inset(rect, 1), 6, on ? theme->bad_ground : theme->hovered);
    }
    const draw_colour ink = on ? theme->bad : touched ? theme->text : theme->muted;
    canvas_label(ui, rect, 0.5F, regular(ui->layout.compact ? 11 : 12, ink), is_dnf ? "DNF" : "+2");
}

static void solve_row(ui_state *ui, draw_rect row, const timer_sheet *sheet, size_t index,
                      float number_width) {
    const ui_theme *theme = &ui->theme;
    const solve_record *solve = &sheet->session->solves[index];
    if (canvas_button(ui, row, about(solve, TIMER_CHOOSE)) != TOUCH_NONE &&
        solve->id != sheet->chosen.id) {
        canvas_box(ui, row, 6, theme->hovered);
    }
    row.width -= row.height;
    icon_button(ui, rect_inset((draw_rect){rect_right(row), row.y, row.height, row.height}, 2),
                ICON_CLOSE, about(solve, TIMER_DELETE));
    penalty_switch(ui, &row, solve, PENALTY_DNF);
    penalty_switch(ui, &row, solve, PENALTY_PLUS_TWO);

    char number[24];
    snprintf(number, sizeof number, "%zu", index + 1);
    canvas_label(ui, (draw_rect){row.x + 6, row.y, number_width, row.height}, 1,
                 regular(TEXT_HEADING, theme->muted), number);
    const float indent = number_width + (ui->layout.compact ? 11.0F : 16.0F);
    const times_result result = solve_result(solve);
    const bool is_best = result == sheet->statistics.best && result != RESULT_DNF;
    const text_style style =
        regular(ui->layout.compact ? 12 : TEXT_BODY, is_best ? theme->good : theme->text);
    const draw_rect room = {row.x + indent, row.y, row.width - indent, row.height};
    const time_text full = times_solve_text(solve);
    const bool fits = canvas_width(ui, style, full.text) <= room.width;
    canvas_label(ui, room, 0, style, fits ? full.text : times_result_text(result).text);
}

static void details(ui_state *ui, ui_card *card, const solve_record *solve) {
    const game_state *game = ui->game;
    const text_style quiet = regular(12, ui->theme.muted);
    const text_style plain = regular(TEXT_SMALL, ui->theme.text);
    card_paragraph(ui, card, quiet, text_safe(solve->scramble).text);
    card_paragraph(ui, card, plain, text_safe(solve->comment).text);
    if (solve->move_count > 0) {
        card_paragraph(ui, card, plain, pace_words(solve->move_count, solve->ms).text);
        card_paragraph(ui, card, plain, solver_words(&game->timer.review).text);
    }
    if (game->timer.review.moves.count > 0 && game->mode == &screen_timer_mode) {
        const button_spec replay = timer_button(ui, "Replay", TIMER_REPLAY, 0);
        card_buttons(ui, card, &replay, 1);
    }
    card->next.y += 6;
}

static void list_page(ui_state *ui, ui_card *card, const timer_sheet *sheet) {
    const size_t end = sheet->statistics.count - sheet->skipped;
    char widest[24];
    const int digits = snprintf(widest, sizeof widest, "%zu", end);
    const float number_width =
        (float)digits * canvas_width(ui, regular(TEXT_HEADING, ui->theme.muted), "4");
    for (size_t index = end; index-- > 0 && index + SHEET_PAGE >= end;) {
        const solve_record *solve = &sheet->session->solves[index];
        const canvas_mark start = canvas_here(ui);
        draw_rect row = card_row(card, ui->layout.compact ? 24 : 28);
        row = (draw_rect){row.x - 6, row.y, row.width + 12, row.height};
        solve_row(ui, row, sheet, index, number_width);
        if (solve->id == sheet->chosen.id) {
            details(ui, card, solve);
            const canvas_mark under = canvas_here(ui);
            row.height = card->next.y - row.y;
            canvas_box(ui, row, BUTTON_RADIUS, ui->theme.well);
            canvas_sink(ui, start, under);
        }
    }
}

static void undelete_row(ui_state *ui, ui_card *card, const solve_record *deleted) {
    const button_spec undo = timer_button(ui, "Undo", TIMER_UNDELETE, 0);
    const float width = button_width(ui, &undo);
    draw_rect row = card_row(card, ui->layout.compact ? 24 : 28);
    button(ui, (draw_rect){rect_right(row) - width, row.y, width, row.height}, &undo);
    char text[48];
    snprintf(text, sizeof text, "Deleted %s", times_result_text(solve_result(deleted)).text);
    row.width -= width + 4;
    canvas_label(ui, row, 0, regular(TEXT_SMALL, ui->theme.muted), text);
    card->next.y += 4;
}

float solves_card(ui_state *ui, draw_rect area) {
    const timer_sheet *sheet = &ui->game->timer.sheet;
    const size_t count = sheet->statistics.count;
    if (count == 0 && sheet->deleted_count == 0) {
        return area.y - ui->layout.gap;
    }
    ui_card card = card_begin(ui, area, NULL);
    /* One row for either, so that the list does not move under the pointer. */
    if (sheet->deleted_count > 0) {
        undelete_row(ui, &card, &sheet->deleted[sheet->deleted_count - 1]);
    } else {
        heading(ui, card_row(&card, ui->layout.compact ? 24 : 28), "SOLVES");
        card.next.y += 4;
    }
    list_page(ui, &card, sheet);
    if (count > SHEET_PAGE) {
        button_spec pages[] = {timer_button(ui, "Newer", TIMER_PAGE, -1),
                               timer_button(ui, "Older", TIMER_PAGE, 1)};
        pages[0].disabled |= sheet->skipped == 0;
        pages[1].disabled |= sheet->skipped + SHEET_PAGE >= count;
        card_buttons(ui, &card, pages, COUNT_OF(pages));
    }
    return card_end(ui, &card);
}
