#include "viewer/ui/places/timer/cards.h"

#include "core/base/array.h"
#include "core/base/safe_text.h"
#include "viewer/ui/places/timer/chart.h"

#include <stdio.h>
#include <string.h>

enum { MIN_COLUMN = 300, MIN_COMPACT_COLUMN = 215, MIN_PHONE_COLUMN = 270 };

static float row_height(const ui_state *ui) {
    return ui->layout.phone ? FINGER_SIZE : ui->layout.compact ? 24.0F : 28.0F;
}

/* A small window has small text, but a phone's page of times has room. */
static bool is_cramped(const ui_state *ui) {
    return ui->layout.compact && !ui->layout.phone;
}

button_spec timer_button(const ui_state *ui, const char *label, timer_action action, int value) {
    const bool disabled = !command_available(ui->view, COMMAND_IN_PLACE);
    return (button_spec){.action = place_action((int)action, value),
                         .label = label,
                         .look = BUTTON_ON_CARD,
                         .disabled = disabled};
}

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

/* ---- The session ---- */

static bool takes_new_times(const ui_state *ui, const timer_session *session) {
    return strcmp(session->name, timer_own_session(ui->view)) == 0;
}

static void name_row(ui_state *ui, ui_card *card, const timer_session *session) {
    const draw_rect row = card_row(card, ui->layout.phone     ? FINGER_SIZE
                                         : ui->layout.compact ? 24.0F
                                                              : 26);
    button_spec before = timer_button(ui, "‹", TIMER_SESSION, -1);
    button_spec next = timer_button(ui, "›", TIMER_SESSION, 1);
    before.spoken = "Previous session";
    next.spoken = "Next session";
    const float width = widget_button_width(&ui->canvas, &next);
    widget_button(&ui->canvas, rect_column(row, rect_right(row) - 2 * width - 4, width), &before);
    widget_button(&ui->canvas, rect_column(row, rect_right(row) - width, width), &next);
    widget_text(&ui->canvas, rect_column(row, row.x, row.width - 2 * width - 10), 0,
                style_bold(is_cramped(ui) ? TEXT_BODY : TEXT_LARGE,
                           takes_new_times(ui, session) ? ui->theme.text : ui->theme.muted),
                safe_text_of(session->name).text);
}

/* Stepping to a session only shows it, which must not pass for choosing it. */
static void role_row(ui_state *ui, ui_card *card, const timer_session *session) {
    const float size = is_cramped(ui) ? 12 : TEXT_SMALL;
    if (takes_new_times(ui, session)) {
        card_paragraph(card, style_regular(size, ui->theme.good), "New times go here");
        return;
    }
    const short_text text =
        short_text_of("Only viewing. New times go to %s.", timer_own_session(ui->view));
    const short_text label = short_text_of("Back to %s", timer_own_session(ui->view));
    const button_spec back = timer_button(ui, label.text, TIMER_OWN_SESSION, 0);
    card_paragraph(card, style_bold(size, ui->theme.accent_hovered), text.text);
    card_buttons(card, &back, 1);
    card->next.y += 6;
}

static void count_line(ui_card *card, const timer_session *session, bool loaded) {
    const size_t count = session->count;
    short_text text = {"No solves yet"};
    if (count > 0) {
        text = short_text_of("%zu %s%s · mean %s", count, session->imported ? "imported " : "",
                             count == 1 ? "solve" : "solves",
                             times_result_text(session->statistics.mean).text);
    }
    card_note(card, loaded ? text.text : "Reading the times…");
}

static void table_row(ui_state *ui, ui_card *card, const char *const cells[3], text_style style) {
    draw_rect cell = card_row(card, is_cramped(ui) ? 17 : 21);
    const float width = cell.width;
    cell.width = 0.3F * width;
    canvas_label(&ui->canvas, cell, 0, style_regular(style.size, ui->theme.muted), cells[0]);
    for (int i = 1; i < 3; i++) {
        cell = rect_column(cell, rect_right(cell), 0.35F * width);
        canvas_label(&ui->canvas, cell, 1, style, cells[i]);
    }
}

static void results_row(ui_state *ui, ui_card *card, const char *name, times_result current,
                        times_result best) {
    const short_text texts[] = {times_result_text(current), times_result_text(best)};
    const float top = card->next.y;
    table_row(ui, card, (const char *const[]){name, texts[0].text, texts[1].text},
              style_regular(is_cramped(ui) ? 12 : TEXT_BODY,
                            best == RESULT_NONE ? ui->theme.faint : ui->theme.text));
    canvas_describe_as(
        &ui->canvas, rect_row(card->next, top, card->next.y - top), ROLE_TEXT,
        short_text_of("%s: current %s, best %s", name, texts[0].text, texts[1].text).text);
}

static void table(ui_state *ui, ui_card *card, const timer_session *session) {
    table_row(ui, card, (const char *const[]){"", "CURRENT", "BEST"},
              style_bold(TEXT_HEADING, ui->theme.muted));
    results_row(ui, card, "Single", session->singles[session->trend_count - 1],
                session->statistics.best);
    for (int i = 0; i < session->statistics.average_count; i++) {
        const times_average *average = &session->statistics.averages[i];
        const short_text name = short_text_of("Ao%d", average->kind.of);
        results_row(ui, card, name.text, average->current, average->best);
    }
}

static float session_card(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    const timer_session *session = &timer->session;
    ui_card card = card_begin(&ui->canvas, area, NULL);
    name_row(ui, &card, session);
    role_row(ui, &card, session);
    count_line(&card, session, timer->times.loaded);
    if (timer->times.retry.failing) {
        card_paragraph(&card, style_regular(TEXT_SMALL, ui->theme.bad),
                       "New times are not saved yet");
    }
    if (session->trend_count > 0) {
        card.next.y += 4;
        table(ui, &card, session);
    }
    if (session->trend_count > 1) {
        card_space(&card);
        chart_draw(ui, card_row(&card, is_cramped(ui) ? 44 : 58), session);
    }
    return card_end(&card);
}

/* ---- The solves ---- */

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
    canvas_label(&ui->canvas, rect, 0.5F, style_regular(is_cramped(ui) ? 11 : 12, colour),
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
    const float indent = number_width + (is_cramped(ui) ? 11.0F : 16.0F);
    const times_result result = times_solve_result(solve);
    const bool is_best = result == session->statistics.best && result != RESULT_DNF;
    const text_style style =
        style_regular(is_cramped(ui) ? 12 : TEXT_BODY, is_best ? theme->good : theme->text);
    const draw_rect room = rect_column(row, row.x + indent, row.width - indent);
    const short_text full = times_solve_text(solve);
    const bool fits = canvas_width(&ui->canvas, style, full.text) <= room.width;
    canvas_label(&ui->canvas, room, 0, style, fits ? full.text : times_result_text(result).text);
}

static void details(ui_state *ui, ui_card *card, const solve_record *solve) {
    const timer_review *review = &timer_of(ui->view)->review;
    const text_style muted = style_regular(12, ui->theme.muted);
    const text_style plain = style_regular(TEXT_SMALL, ui->theme.text);
    card_paragraph(card, muted, safe_text_of(solve->scramble).text);
    card_paragraph(card, plain, safe_text_of(solve->comment).text);
    if (solve->move_count > 0) {
        card_paragraph(card, plain, timer_pace_text(solve->move_count, solve->ms).text);
        card_paragraph(card, plain, timer_solver_text(review).text);
    }
    if (review->moves.count > 0 && ui->view->in == PLACE_TIMER) {
        const button_spec replay = timer_button(ui, "Replay", TIMER_REPLAY, 0);
        card_buttons(card, &replay, 1);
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
        draw_rect row = card_row(card, row_height(ui));
        row = rect_column(row, row.x - 6, row.width + 12);
        solve_row(ui, row, session, index, number_width);
        if (solve->id == session->chosen.id) {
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
    draw_rect row = card_row(card, row_height(ui));
    widget_button_at_right(&ui->canvas, &row, &undo, 4);
    const short_text text =
        short_text_of("Deleted %s", times_result_text(times_solve_result(deleted)).text);
    canvas_label(&ui->canvas, row, 0, style_regular(TEXT_SMALL, ui->theme.muted), text.text);
    canvas_describe_as(&ui->canvas, row, ROLE_STATUS, text.text);
    card->next.y += 4;
}

/* A page of the session's solves, newest first, each with its +2, DNF and delete. */
static float solves_card(ui_state *ui, draw_rect area) {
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
        widget_heading(&ui->canvas, card_row(&card, row_height(ui)), "SOLVES");
        card.next.y += 4;
    }
    list_page(ui, &card, session);
    if (count > SESSION_PAGE) {
        button_spec pages[] = {timer_button(ui, "Newer", TIMER_PAGE, -1),
                               timer_button(ui, "Older", TIMER_PAGE, 1)};
        pages[0].disabled |= session->skipped == 0;
        pages[1].disabled |= session->skipped + SESSION_PAGE >= count;
        card_buttons(&card, pages, COUNT_OF(pages));
    }
    return card_end(&card);
}

/* ---- All the cards ---- */

void timer_cube_choice(ui_state *ui, draw_rect rect) {
    const setting_choice *cubes = setting_info_of(SETTING_TIMED_CUBE)->choices;
    const char *const labels[] = {cubes[TIMED_ON_SCREEN].label, cubes[TIMED_REAL].label};
    widget_segments(&ui->canvas, rect, labels, COUNT_OF(labels),
                    (ui_element){.label = "Cube to time",
                                 .disabled = !command_available(ui->view, COMMAND_IN_PLACE),
                                 .value = ui_setting(ui, SETTING_TIMED_CUBE),
                                 .action = place_action(TIMER_CUBE, 0)});
}

/* A phone has the choice of cube beside the clock. */
static float choices_card(ui_state *ui, draw_rect area) {
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (!ui->layout.phone) {
        draw_rect row = card_row(&card, widget_button_height(&ui->canvas));
        const draw_rect close = rect_column(row, rect_right(row) - row.height + 6, row.height);
        row.width -= row.height;
        timer_cube_choice(ui, row);
        control_icon_button(ui, close, ICON_CLOSE, action_of(COMMAND_ESCAPE), "Close the timer");
        card_space(&card);
    }
    control_switch(ui, card_row(&card, ui->layout.phone ? FINGER_SIZE : 22), SETTING_INSPECTION);
    return card_end(&card);
}

float timer_cards(ui_state *ui, draw_rect area) {
    const float gap = ui->layout.gap;
    const float least = (float)(ui->layout.phone     ? MIN_PHONE_COLUMN
                                : ui->layout.compact ? MIN_COMPACT_COLUMN
                                                     : MIN_COLUMN);
    const int columns = area.width >= 3 * least ? 3 : area.width >= 2 * least ? 2 : 1;
    const float width = (area.width + gap) / (float)columns - gap;

    draw_rect next = {area.x, area.y, width, 0};
    const float under_choices = choices_card(ui, next);
    if (columns == 3) {
        next.x += width + gap;
    } else {
        next.y = under_choices + gap;
    }
    const float under_session = session_card(ui, next);
    next =
        (draw_rect){rect_right(area) - width, columns > 1 ? area.y : under_session + gap, width, 0};
    return fmaxf(under_session, solves_card(ui, next));
}
