#include "viewer/ui/places/timer/cards.h"

#include "core/base/array.h"
#include "records/times/puzzle_type.h"
#include "viewer/ui/places/timer/average_card.h"
#include "viewer/ui/places/timer/chart.h"
#include "viewer/ui/places/timer/options_card.h"
#include "viewer/ui/places/timer/sessions_card.h"
#include "viewer/ui/places/timer/solves_card.h"

enum { MIN_COLUMN = 300, MIN_COMPACT_COLUMN = 215, MIN_PHONE_COLUMN = 270 };
enum { LOW_WINDOW = 700, HIGH_WINDOW = 900 };

/* ---- The session ---- */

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
    widget_text(
        &ui->canvas, rect_column(row, row.x, row.width - 2 * width - 10), 0,
        style_bold(timer_is_cramped(ui) ? TEXT_BODY : TEXT_LARGE,
                   timer_shows_target(timer_of(ui->view)) ? ui->theme.text : ui->theme.muted),
        safe_text_of(session->name).text);
}

static void record_line(ui_state *ui, ui_card *card, const timer_session *session) {
    card_paragraph(card, style_bold(timer_is_cramped(ui) ? 12 : TEXT_SMALL, ui->theme.good),
                   short_text_of("Personal best %s", session_records_text(session).text).text);
}

/* Stepping to a session only shows it, which must not pass for choosing it. */
static void role_row(ui_state *ui, ui_card *card, const game_timer *timer) {
    const float size = timer_is_cramped(ui) ? 12 : TEXT_SMALL;
    if (timer->session.record_of != 0) {
        record_line(ui, card, &timer->session);
        return;
    }
    if (timer_shows_target(timer)) {
        card_paragraph(card, style_regular(size, ui->theme.good), "New times go here");
        return;
    }
    const safe_text target = safe_text_of(timer_target(timer).name);
    button_spec buttons[] = {timer_button(ui, "Go Back", TIMER_OWN_SESSION, 0),
                             timer_button(ui, "Time Here", TIMER_USE_SESSION, 0)};
    const short_text back = short_text_of("Back to %s", target.text);
    buttons[0].spoken = back.text;
    card_paragraph(card, style_bold(size, ui->theme.accent_hovered),
                   short_text_of("Only viewing. New times go to %s.", target.text).text);
    card_buttons(card, buttons, puzzle_type_size(timer->session.puzzle) != 0 ? 2 : 1);
    card->next.y += 6;
}

static void count_line(ui_state *ui, ui_card *card, const game_timer *timer) {
    const size_t count = timer->session.count;
    short_text text = {"No solves yet"};
    if (count > 0) {
        text = short_text_of("%zu %s · mean %s", count, count == 1 ? "solve" : "solves",
                             times_result_text(timer->session.statistics.mean).text);
    }
    card_note(card, timer->times.loaded ? text.text : "Reading the times…");
    if (timer->times.retry.failing) {
        card_paragraph(card, style_regular(TEXT_SMALL, ui->theme.bad),
                       "New times are not saved yet");
    }
}

static float table_row_height(const ui_state *ui) {
    return timer_is_cramped(ui) ? 17.0F : ui->layout.window.height < LOW_WINDOW ? 18.0F : 21.0F;
}

static draw_rect result_cell(draw_rect row, int column) {
    return rect_column(row, row.x + (0.3F + 0.35F * (float)column) * row.width, 0.35F * row.width);
}

/* `index` is among the averages, or -1 for the single. A click shows the solves behind a figure. */
static void results_row(ui_state *ui, ui_card *card, const char *name, int index,
                        const times_result results[2], bool is_record) {
    static const char *const columns[] = {"current", "best"};
    const timer_session *session = &timer_of(ui->view)->session;
    const bool opens = ui->view->in != PLACE_TIMER_ENTRY && results[1] != RESULT_NONE;
    const draw_rect row =
        card_row(card, opens && ui->layout.phone ? FINGER_SIZE : table_row_height(ui));
    const text_style style = style_regular(timer_is_cramped(ui) ? 12 : TEXT_BODY,
                                           is_record                   ? ui->theme.good
                                           : results[1] == RESULT_NONE ? ui->theme.faint
                                                                       : ui->theme.text);
    const ui_action of_single[] = {
        place_action(TIMER_CHOOSE, (int)session->stored->solves[session->count - 1].order),
        place_action(TIMER_BEST_SOLVE, 0)};
    canvas_label(&ui->canvas, rect_column(row, row.x, 0.3F * row.width), 0,
                 style_regular(style.size, ui->theme.muted), name);
    canvas_describe_as(&ui->canvas, row, ROLE_TEXT,
                       short_text_of("%s: current %s, best %s", name,
                                     times_result_text(results[0]).text,
                                     times_result_text(results[1]).text)
                           .text);
    for (int i = 0; i < 2; i++) {
        const draw_rect cell = result_cell(row, i);
        const draw_rect control = rect_column(cell, cell.x + 6, cell.width);
        if (opens && canvas_button(&ui->canvas, control,
                                   index < 0 ? of_single[i]
                                             : place_action(TIMER_SHOW_AVERAGE, 2 * index + i),
                                   short_text_of("Show the %s %s", columns[i], name).text)) {
            canvas_box(&ui->canvas, control, 6, ui->theme.hovered);
        }
        canvas_label(&ui->canvas, cell, 1, style, times_result_text(results[i]).text);
    }
}

/* Of the averages that there are too few solves for, only the next has a row. */
static void table(ui_state *ui, ui_card *card, const timer_session *session) {
    const times_statistics *all = &session->statistics;
    if (session->trend_count == 0) {
        return;
    }
    card->next.y += 4;
    const draw_rect head = card_row(card, table_row_height(ui));
    for (int i = 0; i < 2; i++) {
        canvas_label(&ui->canvas, result_cell(head, i), 1,
                     style_bold(TEXT_HEADING, ui->theme.muted), i == 0 ? "CURRENT" : "BEST");
    }
    results_row(ui, card, "Single", -1,
                (times_result[]){session->singles[session->trend_count - 1], all->best},
                session->record_of == 1);
    for (int i = 0; i < all->average_count; i++) {
        const times_average *average = &all->averages[i];
        const bool is_reached = (size_t)average->kind.of <= session->count;
        if (is_reached || (session->count < SESSION_PAGE &&
                           (i == 0 || (size_t)all->averages[i - 1].kind.of <= session->count))) {
            results_row(ui, card, short_text_capital(averages_name(average->kind).text).text, i,
                        (times_result[]){average->current, average->best},
                        session->record_of != 0 &&
                            times_result_beats(average->best, average->earlier_best));
        }
    }
}

static void trends(ui_state *ui, ui_card *card, const timer_session *session) {
    if (session->trend_count > 1) {
        const draw_rect row = card_row(card, timer_is_cramped(ui) ? 48 : 62);
        const float trend = 0.56F * row.width;
        chart_draw_trend(ui, rect_column(row, row.x, trend), session);
        chart_draw_histogram(ui, rect_column(row, row.x + trend + 6, row.width - trend - 6),
                             session);
    }
    if (session->usual_phases.count > 0) {
        widget_heading(&ui->canvas, card_row(card, 24), "MEAN SPLITS");
        timer_phases_table(ui, card, &session->usual_phases);
    }
}

static bool has_trends(const timer_session *session) {
    return session->trend_count > 1 || session->usual_phases.count > 0;
}

static float trends_card(ui_state *ui, draw_rect area) {
    ui_card card = card_begin(&ui->canvas, area, NULL);
    trends(ui, &card, &timer_of(ui->view)->session);
    return card_end(&card);
}

static float session_card(ui_state *ui, draw_rect area, bool with_trends) {
    const game_timer *timer = timer_of(ui->view);
    ui_card card = card_begin(&ui->canvas, area, NULL);
    name_row(ui, &card, &timer->session);
    role_row(ui, &card, timer);
    count_line(ui, &card, timer);
    table(ui, &card, &timer->session);
    if (with_trends) {
        card_space(&card);
        trends(ui, &card, &timer->session);
    }
    return card_end(&card);
}

float timer_figures_card(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    ui_card card = card_begin(&ui->canvas, area, NULL);
    card_paragraph(&card, style_bold(TEXT_BODY, ui->theme.text),
                   safe_text_of(timer->session.name).text);
    if (timer->session.record_of != 0) {
        record_line(ui, &card, &timer->session);
    }
    count_line(ui, &card, timer);
    table(ui, &card, &timer->session);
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

/* A phone has the choice of cube beside the clock, and so has room for the inspection here. */
static float choices_card(ui_state *ui, draw_rect area) {
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (!ui->layout.phone) {
        draw_rect row = card_row(&card, widget_button_height(&ui->canvas));
        const draw_rect close = rect_column(row, rect_right(row) - row.height + 6, row.height);
        row.width -= row.height;
        timer_cube_choice(ui, row);
        control_icon_button(ui, close, ICON_CLOSE, action_of(COMMAND_ESCAPE), "Close the timer");
    } else {
        control_switch(ui, card_row(&card, FINGER_SIZE), SETTING_INSPECTION);
    }
    const button_spec pages[] = {timer_button(ui, "Sessions", TIMER_SHOW_PAGE, PAGE_SESSIONS),
                                 timer_button(ui, "Options", TIMER_SHOW_PAGE, PAGE_OPTIONS),
                                 timer_button(ui, "Coach", TIMER_COACH, 0)};
    card_buttons(&card, pages, COUNT_OF(pages));
    return card_end(&card);
}

/* With two columns, the first two cards share one. With one, the solves come before the charts
 * unless there is room for both. */
static float times_cards(ui_state *ui, draw_rect area) {
    const float gap = ui->layout.gap;
    const float least = (float)(ui->layout.phone     ? MIN_PHONE_COLUMN
                                : ui->layout.compact ? MIN_COMPACT_COLUMN
                                                     : MIN_COLUMN);
    const int columns = area.width >= 3 * least ? 3 : area.width >= 2 * least ? 2 : 1;
    const float width = (area.width + gap) / (float)columns - gap;

    draw_rect next = {area.x, area.y, width, 0};
    const float under_first = choices_card(ui, next);
    if (columns == 3) {
        next.x += width + gap;
    } else {
        next.y = under_first + gap;
    }
    const bool shows_trends = has_trends(&timer_of(ui->view)->session);
    const bool trends_wait = shows_trends && columns == 1 && ui->layout.window.height < HIGH_WINDOW;
    const float under_second = session_card(ui, next, shows_trends && !trends_wait);
    next =
        (draw_rect){rect_right(area) - width, columns > 1 ? area.y : under_second + gap, width, 0};
    const float bottom = fmaxf(fmaxf(under_first, under_second), timer_solves_card(ui, next));
    return trends_wait ? trends_card(ui, rect_row(next, bottom + gap, 0)) : bottom;
}

/* Each page opens at its top, where its title and its way back are. */
static void follow_page(ui_state *ui, const game_timer *timer) {
    const int page = 1 + (int)timer->page; /* as its phone_plan has it */
    if (ui->scrolled_page != page) {
        ui->scrolled_page = page;
        ui->scrolled_row = timer->row + 1;
        ui->canvas.scrolls[SCROLL_CARDS].offset = 0;
    }
}

float timer_cards(ui_state *ui, draw_rect area) {
    follow_page(ui, timer_of(ui->view));
    switch (timer_of(ui->view)->page) {
    case PAGE_TIMES:
        return times_cards(ui, area);
    case PAGE_OPTIONS:
        return timer_options_card(ui, area);
    case PAGE_AVERAGE:
        return timer_average_card(ui, area);
    default:
        return timer_sessions_card(ui, area);
    }
}
