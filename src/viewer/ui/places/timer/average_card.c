#include "viewer/ui/places/timer/average_card.h"

#include "records/times/time_list.h"

static void solve_row(ui_state *ui, ui_card *card, const solve_record *solve, size_t number,
                      bool is_dropped) {
    const draw_rect row = card_row(card, timer_row_height(ui));
    const short_text time = short_text_of(is_dropped ? "(%s)" : "%s", times_solve_text(solve).text);
    const short_text label = short_text_of("Solve %zu: %s%s", number, times_solve_text(solve).text,
                                           is_dropped ? ", dropped" : "");
    if (canvas_button(&ui->canvas, row, place_action(TIMER_CHOOSE, (int)solve->order),
                      label.text)) {
        canvas_box(&ui->canvas, row, 6, ui->theme.hovered);
    }
    const draw_rect inner = rect_centred(row, row.width - 8, row.height);
    canvas_label(&ui->canvas, rect_column(inner, inner.x, 52), 0,
                 style_regular(TEXT_HEADING, ui->theme.muted), short_text_of("%zu", number).text);
    canvas_label(&ui->canvas, rect_column(inner, inner.x + 52, inner.width - 52), 0,
                 style_regular(timer_is_cramped(ui) ? 12 : TEXT_BODY,
                               is_dropped ? ui->theme.muted : ui->theme.text),
                 time.text);
}

float timer_average_card(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    const shown_average *average = &timer->average;
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (average->result == RESULT_NONE) {
        timer_page_title(ui, &card, "Average", PAGE_TIMES);
        card_note(&card, "There are too few solves for it.");
        return card_end(&card);
    }
    const solve_record *solves = timer->session.stored->solves + average->first;
    const short_text name = short_text_capital(averages_name(average->kind).text);
    timer_page_title(ui, &card, times_result_text(average->result).text, PAGE_TIMES);
    card_text(&card,
              short_text_of("%s %s", average->cell % 2 != 0 ? "Best" : "Current", name.text).text);
    card_note(&card, time_list_date(&solves[average->kind.of - 1]).text);
    const button_spec copy =
        timer_with_key(ui, timer_button(ui, "Copy as Text", TIMER_COPY_AVERAGE, 0), "Ctrl+C");
    card_buttons(&card, &copy, 1);
    card_space(&card);
    for (int i = 0; i < average->kind.of && i < LIST_PAGE; i++) {
        solve_row(ui, &card, &solves[i], average->first + (size_t)i + 1, average->is_dropped[i]);
    }
    if (average->kind.of > LIST_PAGE) {
        card_note(
            &card,
            short_text_of("The copy also has the other %d.", average->kind.of - LIST_PAGE).text);
    }
    return card_end(&card);
}
