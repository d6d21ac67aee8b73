/* Typing in the timer: the field, and a card that says what it is for. */
#include "viewer/ui/places/field_view.h"
#include "viewer/ui/places/timer/cards.h"
#include "viewer/ui/places/timer/clock.h"
#include "viewer/ui/places/timer/phone.h"
#include "viewer/ui/places/timer/scramble_view.h"
#include "viewer/ui/places/timer/solves_card.h"

static const struct {
    const char *title, *button, *example, *help;
} kinds[ENTRY_KINDS] = {
    [ENTRY_TIME] = {"Type a time", "Add", "12.34",
                    "It is for the scramble on show. 1234 is 12.34, and 14.20+ has its 2 s in it. "
                    "A comment may follow, or more times."},
    [ENTRY_CORRECTION] = {"The right time", "Save", "12.34",
                          "The solve keeps its date and its scramble. 14.20+ has its 2 s in it."},
    [ENTRY_COMMENT] = {"Comment", "Save", "PLL skip", "It is kept with the solve, and exported."},
    [ENTRY_SCRAMBLES] = {"Own scrambles", "Use", "R  U2  F'  D",
                         "Type one, or paste several, one to a line. Random ones follow the last. "
                         "An empty text drops those that are waiting."},
    [ENTRY_NEW_SESSION] = {"Name of the new session", "Make", "One-handed",
                           "It is for the cube that you are timing, and takes the new times."},
    [ENTRY_RENAME] = {"New name", "Rename", "Main", "Its solves and its imports stay with it."},
    [ENTRY_AVERAGES] = {"Averages", "Save", "mo3  ao5  ao12  ao25",
                        "ao25 drops the best and the worst 5% of 25 solves, and mo3 is a plain "
                        "mean. An empty text gives the usual ones."}};

static entry_kind kind_of(const ui_state *ui) {
    return timer_of(ui->view)->entry.kind;
}

static field_spec field_of(const ui_state *ui) {
    const entry_kind kind = kind_of(ui);
    return (field_spec){.editor = &timer_of(ui->view)->entry.editor,
                        .label = kinds[kind].title,
                        .example = kinds[kind].example,
                        .caret_subject = TIMER_PUT_CARET,
                        .holds_moves = kind == ENTRY_SCRAMBLES || kind == ENTRY_AVERAGES};
}

static ui_action translate(ui_state *ui, ui_action action) {
    return field_view_translate(ui, action, field_of(ui));
}

static button_spec main_button(const ui_state *ui) {
    const bool is_done = kind_of(ui) == ENTRY_TIME && field_of(ui).editor->field.length == 0;
    return (button_spec){.action = place_action(TIMER_ENTRY_DONE, 0),
                         .label = is_done ? "Done" : kinds[kind_of(ui)].button,
                         .key = "Enter",
                         .look = BUTTON_PRIMARY};
}

static float explanation(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    const entry_kind kind = kind_of(ui);
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (timer->entry.editor.refused) {
        field_view_refusal(ui, &card, &timer->entry.editor, "Not taken");
        return card_end(&card);
    }
    short_text title = short_text_of("%s", kinds[kind].title);
    if (kind == ENTRY_COMMENT) {
        short_text_add(&title, " on %s", times_solve_text(&timer->session.chosen).text);
    } else if (kind == ENTRY_CORRECTION) {
        short_text_add(&title, " for %s", times_solve_text(&timer->session.chosen).text);
    } else if (kind == ENTRY_RENAME) {
        short_text_add(&title, " for %s", safe_text_of(timer->session.name).text);
    }
    card_paragraph(&card, style_bold(TEXT_BODY, ui->theme.text), title.text);
    card.next.y += 4;
    card_note(&card, kinds[kind].help);
    return card_end(&card);
}

/* ---- In a window ---- */

static float cards(ui_state *ui, draw_rect area) {
    const float bottom = explanation(ui, area);
    if (kind_of(ui) != ENTRY_TIME) {
        return bottom;
    }
    const float under_figures = timer_figures_card(ui, rect_row(area, bottom + ui->layout.gap, 0));
    return timer_solves_card(ui, rect_row(area, under_figures + ui->layout.gap, 0));
}

static void bar(ui_state *ui, draw_rect rect) {
    field_view_bar(ui, rect, field_of(ui), main_button(ui), "Rename");
}

static draw_rect stage(ui_state *ui, draw_rect rect) {
    if (timer_of(ui->view)->on_screen) {
        return rect;
    }
    const draw_rect under = clock_with_scramble(ui, rect);
    draw_colour colour;
    const short_text status = clock_status(ui, &colour);
    widget_text(&ui->canvas, under, 0.5F, style_bold(ui->layout.compact ? 12 : TEXT_LARGE, colour),
                status.text);
    return (draw_rect){0};
}

/* ---- On a phone, whose keyboard leaves little room ---- */

static float phone_body(ui_state *ui, draw_rect area) {
    const game_timer *timer = timer_of(ui->view);
    if (kind_of(ui) == ENTRY_TIME && !timer->entry.editor.refused) {
        const draw_rect scramble = rect_row(area, area.y, scramble_view_height(ui, area.width));
        scramble_view_draw(ui, scramble);
        area.y = timer_phone_summary(ui, rect_row(area, rect_bottom(scramble), 0)) + ui->layout.gap;
        /* A keyboard of digits has no + or DNF, but each row has. */
        area.y = timer_solves_card(ui, area) + ui->layout.gap;
    }
    return explanation(ui, area);
}

static float phone_foot(ui_state *ui, draw_rect area) {
    return field_view_foot(ui, area, field_of(ui), main_button(ui));
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.body = phone_body,
                        .foot = phone_foot,
                        .stage = STAGE_ABSENT,
                        .page = timer_of(ui->view)->entry.editor.refused};
}

const place_view timer_entry_view = {.cards = cards,
                                     .phone = plan_phone,
                                     .bar = bar,
                                     .stage = stage,
                                     .translate = translate,
                                     .notice_depth = TIMER_NOTICE_DEPTH};
