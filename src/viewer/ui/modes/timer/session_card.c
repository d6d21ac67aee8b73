/* A session's name, its figures and its trend. */
#include "viewer/ui/modes/timer/timer_views.h"

#include "core/base/safe_text.h"

#include <stdio.h>

static void name_row(ui_state *ui, ui_card *card, const timer_sheet *sheet) {
    const draw_rect row = card_row(card, ui->layout.compact ? 24 : 26);
    const button_spec before = timer_button(ui, "‹", TIMER_SESSION, -1);
    const button_spec next = timer_button(ui, "›", TIMER_SESSION, 1);
    const float width = button_width(ui, &next);
    button(ui, (draw_rect){rect_right(row) - 2 * width - 4, row.y, width, row.height}, &before);
    button(ui, (draw_rect){rect_right(row) - width, row.y, width, row.height}, &next);
    canvas_label(ui, (draw_rect){row.x, row.y, row.width - 2 * width - 10, row.height}, 0,
                 bold(ui->layout.compact ? TEXT_BODY : TEXT_LARGE, ui->theme.text),
                 text_safe(sheet->name).text);
}

static void count_line(ui_state *ui, ui_card *card, const timer_sheet *sheet) {
    const size_t count = sheet->statistics.count;
    char text[96] = "No solves yet";
    if (count > 0) {
        snprintf(text, sizeof text, "%zu %s%s · mean %s", count, sheet->imported ? "imported " : "",
                 count == 1 ? "solve" : "solves", times_result_text(sheet->statistics.mean).text);
    }
    card_paragraph(ui, card, regular(TEXT_SMALL, ui->theme.muted), text);
}

static void table_row(ui_state *ui, ui_card *card, const char *const cells[3], text_style style) {
    draw_rect cell = card_row(card, ui->layout.compact ? 17 : 21);
    const float width = cell.width;
    cell.width = 0.3F * width;
    canvas_label(ui, cell, 0, regular(style.size, ui->theme.muted), cells[0]);
    for (int i = 1; i < 3; i++) {
        cell = (draw_rect){rect_right(cell), cell.y, 0.35F * width, cell.height};
        canvas_label(ui, cell, 1, style, cells[i]);
    }
}

static void results_row(ui_state *ui, ui_card *card, const char *name, times_result current,
                        times_result best) {
    const time_text texts[] = {times_result_text(current), times_result_text(best)};
    table_row(ui, card, (const char *const[]){name, texts[0].text, texts[1].text},
              regular(ui->layout.compact ? 12 : TEXT_BODY,
                      best == RESULT_NONE ? ui->theme.faint : ui->theme.text));
}

static void table(ui_state *ui, ui_card *card, const timer_sheet *sheet) {
    table_row(ui, card, (const char *const[]){"", "CURRENT", "BEST"},
              bold(TEXT_HEADING, ui->theme.muted));
    results_row(ui, card, "Single", sheet->singles[sheet->trend_count - 1], sheet->statistics.best);
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        const times_average *average = &sheet->statistics.averages[i];
        char name[16];
        snprintf(name, sizeof name, "Ao%d", average->of);
        results_row(ui, card, name, average->current, average->best);
    }
}

float session_card(ui_state *ui, draw_rect area) {
    const timer_sheet *sheet = &ui->game->timer.sheet;
    ui_card card = card_begin(ui, area, NULL);
    name_row(ui, &card, sheet);
    count_line(ui, &card, sheet);
    if (ui->game->timer.ledger.unsaved_count > 0) {
        card_paragraph(ui, &card, regular(TEXT_SMALL, ui->theme.bad), "New times are not saved");
    }
    if (sheet->trend_count > 0) {
        card.next.y += 4;
        table(ui, &card, sheet);
    }
    if (sheet->trend_count > 1) {
        card_space(ui, &card);
        trend_chart(ui, card_row(&card, ui->layout.compact ? 44 : 58), sheet);
    }
    return card_end(ui, &card);
}
