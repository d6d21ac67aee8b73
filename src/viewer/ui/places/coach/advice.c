/* What the coach says of many solves at once: the advice, the means, or why it has neither. */
#include "viewer/game/places/timer/timer.h"
#include "viewer/ui/places/coach/parts.h"

enum { MEANS_ROW_HEIGHT = 17 };

/* ---- Advice ---- */

static const char *drill_label(const session_focus *focus) {
    static const char *const labels[REVIEW_STAGE_COUNT] = {"Drill the Cross", "Drill F2L",
                                                           "Drill OLL", "Drill PLL"};
    return focus->kind == FOCUS_LOOK_AHEAD ? "Drill the Whole F2L"
           : focus->case_count > 0         ? "Drill These Cases"
                                           : labels[focus->drill];
}

static short_text source_note(const game_coach *coach) {
    const int count = coach->report.advice[0].solve_count;
    const bool is_session = coach->shown.source == SHOWN_SESSION;
    short_text words = is_session ? short_text_of("From %d of this session's solves", count)
                       : coach->shown.source == SHOWN_LIST && coach->list.count > 1
                           ? short_text_of("From %d of these %zu solves", count, coach->list.count)
                           : short_text_of("From this solve");
    short_text_add(&words, "%s.", coach->report.timed ? "" : ", by turns alone");
    return words;
}

static void draw_runner_up(ui_state *ui, ui_card *card, int number) {
    const session_focus *focus = &coach_of(ui->view)->report.advice[number];
    const short_text words =
        short_text_of("%s, to save %s", focus->title, focus_saving_text(focus).text);
    const short_text spoken = short_text_of("Drill: %s", focus->title);
    card_space(card);
    draw_rect row = rect_row(card->next, card->next.y, widget_button_height(&ui->canvas));
    widget_button_at_right(&ui->canvas, &row,
                           &(button_spec){place_action(COACH_DRILL, number), "Drill",
                                          .look = BUTTON_ON_CARD, .spoken = spoken.text},
                           6);
    const text_style style = style_regular(TEXT_SMALL, ui->theme.text);
    if (canvas_width(&ui->canvas, style, words.text) <= row.width) {
        widget_text(&ui->canvas, row, 0, style, words.text);
    } else {
        row.height =
            fmaxf(widget_paragraph(&ui->canvas, row, style, words.text) - row.y, row.height);
    }
    card_row(card, row.height);
}

/* A column for each stage. */
static void draw_means(ui_state *ui, ui_card *card, const session_report *report) {
    card_space(card);
    card_note(card, report->timed ? "Mean seconds and turns" : "Mean turns");
    const draw_rect all = card_row(card, (report->timed ? 3.0F : 2.0F) * MEANS_ROW_HEIGHT);
    const float width = all.width / REVIEW_STAGE_COUNT;
    const text_style style = style_regular(TEXT_SMALL, ui->theme.text);
    for (int stage = 0; stage < REVIEW_STAGE_COUNT; stage++) {
        const draw_rect column = rect_column(all, all.x + (float)stage * width, width);
        const char *title = focus_stage_title((review_part_kind)stage);
        const short_text seconds = report->timed
                                       ? short_text_of("%.1f s", report->mean_ms[stage] / 1000)
                                       : (short_text){""};
        const short_text turns = short_text_of("%.1f", report->mean_turns[stage]);
        canvas_label(&ui->canvas, rect_row(column, all.y, MEANS_ROW_HEIGHT), 0,
                     style_bold(TEXT_SMALL, ui->theme.text), title);
        canvas_label(&ui->canvas, rect_row(column, all.y + MEANS_ROW_HEIGHT, MEANS_ROW_HEIGHT), 0,
                     style, seconds.text);
        canvas_label(&ui->canvas,
                     rect_row(column, rect_bottom(all) - MEANS_ROW_HEIGHT, MEANS_ROW_HEIGHT), 0,
                     style, turns.text);
        canvas_describe_as(
            &ui->canvas, column, ROLE_TEXT,
            short_text_of("Mean %s: %s %s turns", title, seconds.text, turns.text).text);
    }
}

float coach_advice_card(ui_state *ui, draw_rect area) {
    const game_coach *coach = coach_of(ui->view);
    const session_focus *focus = &coach->report.advice[0];
    ui_card card = card_begin(&ui->canvas, area, "ONE THING TO WORK ON");
    if (coach->advice == ADVICE_AWAITED) {
        card_note(&card, "Weighing the solves…");
        return card_end(&card);
    }
    card_paragraph(&card, style_bold(TEXT_LARGE, ui->theme.text), focus->title);
    card_space(&card);
    card_text(&card, focus->reason);
    if (focus->solve_count > 0) {
        card_space(&card);
        card_note(&card, source_note(coach).text);
    }
    if (coach_can_drill(coach)) {
        card_buttons(&card,
                     &(button_spec){place_action(COACH_DRILL, 0), drill_label(focus), "d",
                                    .look = BUTTON_PRIMARY},
                     1);
    }
    if (coach->report.advice_count > 1) {
        card_space(&card);
        card_note(&card, "After that");
    }
    for (int number = 1; number < coach->report.advice_count; number++) {
        draw_runner_up(ui, &card, number);
    }
    if (focus->solve_count > 1) {
        draw_means(ui, &card, &coach->report);
    }
    return card_end(&card);
}

float coach_advice_button(ui_state *ui, draw_rect area) {
    const game_coach *coach = coach_of(ui->view);
    const bool names_one = !coach->shows_advice && coach_can_drill(coach);
    const short_text label =
        names_one ? short_text_of("Advice: %s", coach->report.advice[0].title)
                  : short_text_of(coach->shows_advice ? "Back to the Steps" : "Advice");
    area.height = widget_button_height(&ui->canvas);
    widget_button(&ui->canvas, area,
                  &(button_spec){place_action(COACH_TURN_PAGE, 0), label.text, "w",
                                 .look = names_one ? BUTTON_PRIMARY : BUTTON_PLAIN});
    return rect_bottom(area);
}

/* ---- With no solve ---- */

static short_text why_nothing(const timer_session *session) {
    const solve_phases *phases = &session->usual_phases;
    if (phases->count == 0) {
        return short_text_of("The Timer's session has no solve with its moves.");
    }
    short_text words = short_text_of("This session has splits, with means of");
    for (int i = 0; i < phases->count; i++) {
        short_text_add(&words, "%s %s",
                       i == 0                  ? ""
                       : i + 1 < phases->count ? ","
                                               : " and",
                       coach_time_text(phases->ms[i]).text);
    }
    short_text_add(&words, ", but no moves. Only those tell a pause from a long way round.");
    return words;
}

void coach_nothing_yet(ui_state *ui, ui_card *card) {
    const char *other = coach_of(ui->view)->other_session.text;
    card_paragraph(card, style_bold(TEXT_LARGE, ui->theme.text),
                   other[0] != '\0' ? "No solve to review here" : "No solve to review yet");
    card_space(card);
    card_text(card, why_nothing(&timer_of(ui->view)->session).text);
    if (other[0] != '\0') {
        card_space(card);
        card_text(card, short_text_of("The session “%.100s” has some.", other).text);
        card_buttons(card,
                     &(button_spec){place_action(COACH_OTHER_SESSION, 0), "Review That Session",
                                    .look = BUTTON_PRIMARY},
                     1);
    }
    card_space(card);
    card_text(card, "The coach knows only the 3x3. Time one on screen, open a smart cube's export, "
                    "or paste or type a "
                    "reconstruction, as from a video of your solve.");
}
