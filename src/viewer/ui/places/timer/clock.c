#include "viewer/ui/places/timer/clock.h"

#include "core/base/unicode.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/timer/scramble_view.h"

#include <string.h>

bool clock_is_running(const game_view *view) {
    return timer_of(view)->attempt.phase == ATTEMPT_RUNNING;
}

/* To a tenth, since hundredths change too fast to read. */
static short_text running_text(uint32_t ms) {
    short_text words = times_result_text((times_result)(ms / 10));
    words.text[strlen(words.text) - 1] = '\0';
    return words;
}

static short_text inspection_text(const timed_attempt *attempt, game_time now) {
    const solve_penalty penalty = attempt_penalty(attempt, now);
    if (penalty != PENALTY_NONE) {
        return penalty == PENALTY_DNF ? (short_text){"DNF"} : (short_text){"+2"};
    }
    return short_text_of("%d", attempt_seconds_left(attempt, now));
}

static short_text face_text(const game_view *view) {
    const game_timer *timer = timer_of(view);
    const uint32_t ms = attempt_ms(&timer->attempt, view->now);
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        return running_text(ms);
    }
    if (attempt_is_inspecting(&timer->attempt)) {
        return inspection_text(&timer->attempt, view->now);
    }
    const bool shows_chosen =
        timer->session.chosen.id != 0 && !timer_is_set(&timer->real, view->now);
    return times_solve_text(shows_chosen ? &timer->session.chosen : &(solve_record){.ms = ms});
}

static draw_colour face_colour(const ui_state *ui) {
    const game_timer *timer = timer_of(ui->view);
    const timed_attempt *attempt = &timer->attempt;
    if (timer->real.holding) {
        return timer_is_set(&timer->real, ui->view->now) ? ui->theme.good : ui->theme.bad;
    }
    if (attempt_is_inspecting(attempt)) {
        return attempt_seconds_left(attempt, ui->view->now) <= 3 ? ui->theme.bad
                                                                 : ui->theme.accent_hovered;
    }
    const bool idle = attempt->phase == ATTEMPT_NONE && timer->session.chosen.id == 0;
    return attempt->helped_by != NULL || idle ? ui->theme.faint : ui->theme.text;
}

void clock_draw_tabular(ui_canvas *canvas, draw_rect rect, text_style style, const char *text) {
    const float digit = canvas_width(canvas, style, "0");
    float cells[sizeof(short_text)] = {0};
    float x = rect_middle(rect).x;
    for (size_t i = 0; text[i] != '\0'; i++) {
        cells[i] =
            ascii_is_digit((uint8_t)text[i]) ? digit : canvas_width_of(canvas, style, text + i, 1);
        x -= cells[i] / 2;
    }
    for (size_t i = 0; text[i] != '\0'; x += cells[i++]) {
        const float spare = cells[i] - canvas_width_of(canvas, style, text + i, 1);
        canvas_text_of(canvas, (draw_point){x + spare / 2, rect_middle(rect).y}, style, text + i,
                       1);
    }
}

void clock_face(ui_state *ui, draw_rect rect, float size) {
    const short_text words = face_text(ui->view);
    text_style style = style_bold(size, face_colour(ui));
    while (style.size > TEXT_LARGE &&
           canvas_width(&ui->canvas, style, words.text) > 0.9F * rect.width) {
        style.size *= 0.85F;
    }
    draw_colour unused;
    const short_text verdict = clock_status(ui, &unused);
    /* A result is read out, but a clock that runs would never stop talking. */
    const game_timer *timer = timer_of(ui->view);
    const bool is_result = !attempt_is_under_way(&timer->attempt) && !timer->real.holding &&
                           (timer->session.chosen.id != 0 || timer->attempt.phase == ATTEMPT_ENDED);
    canvas_describe_as(
        &ui->canvas, rect, is_result ? ROLE_STATUS : ROLE_TEXT,
        short_text_of("Time: %s%s%s", words.text, verdict.text[0] != '\0' ? ". " : "", verdict.text)
            .text);
    if (clock_is_running(ui->view)) {
        clock_draw_tabular(&ui->canvas, rect, style, words.text);
    } else {
        canvas_label(&ui->canvas, rect, 0.5F, style, words.text);
    }
}

draw_rect clock_with_scramble(ui_state *ui, draw_rect rect) {
    const game_timer *timer = timer_of(ui->view);
    const float extra = (rect.height < 550 ? 0.035F : 0.015F) *
                        (float)(timer->real.size > 3 ? timer->real.size - 3 : 0);
    const float size =
        floorf(fminf(fminf((0.2F - extra / 3) * rect.height, 0.22F * rect.width), 150));
    const float line = ui->layout.compact ? 20 : 30;
    const float top_height = (0.31F + extra) * rect.height; /* a big cube has a longer scramble */
    const draw_rect clock = rect_row(rect, rect.y + top_height, size);
    const draw_rect row = rect_row(rect, rect_bottom(clock), line);
    const draw_rect splits = rect_row(rect, rect_bottom(row), 0.7F * line);
    clock_face(ui, clock, size);
    widget_text(&ui->canvas, splits, 0.5F,
                style_regular(ui->layout.compact ? 12 : TEXT_LARGE, ui->theme.text),
                clock_splits(ui->view).text);
    if (!attempt_is_under_way(&timer->attempt) && !timer_is_set(&timer->real, ui->view->now)) {
        const float margin = 0.025F * rect.height;
        /* The net gives way to notices, and the clock stays where it is. */
        const float notices = control_measure(ui, notices_draw, rect.width);
        const float top =
            fmaxf(rect_bottom(splits) - margin / 2,
                  notices > 0 ? rect.y + TIMER_NOTICE_DEPTH * rect.height + notices - margin : 0);
        scramble_view_draw(ui, rect_row(rect, rect.y + margin, top_height - margin));
        if (rect_bottom(rect) - top > 4 * margin) {
            scramble_view_net(ui, rect_inset(rect_row(rect, top, rect_bottom(rect) - top), margin));
        }
    }
    return row;
}

short_text clock_splits(const game_view *view) {
    const game_timer *timer = timer_of(view);
    const real_cube *real = &timer->real;
    solve_phases phases = {0};
    if (clock_is_running(view)) {
        for (; phases.count < real->split_count; phases.count++) {
            phases.ms[phases.count] = real->splits[phases.count] -
                                      (phases.count > 0 ? real->splits[phases.count - 1] : 0);
        }
    } else if (!timer_is_set(real, view->now)) {
        phases = phases_of(&timer->session.chosen);
    }
    return timer_phases_text(&phases);
}

static bool is_mean(const game_view *view, int record_of) {
    const times_statistics *all = &timer_of(view)->session.statistics;
    bool found = false;
    for (int i = 0; i < all->average_count; i++) {
        const times_average *average = &all->averages[i];
        if (average->kind.of == record_of &&
            times_result_beats(average->best, average->earlier_best)) {
            found = average->kind.is_mean;
        }
    }
    return found;
}

short_text clock_status(const ui_state *ui, draw_colour *colour) {
    const timed_attempt *attempt = &timer_of(ui->view)->attempt;
    const int record_of = timer_of(ui->view)->session.record_of;
    const solve_penalty penalty =
        attempt_is_under_way(attempt) ? attempt_penalty(attempt, ui->view->now) : PENALTY_NONE;
    short_text words = {""};
    *colour =
        attempt->helped_by != NULL || penalty != PENALTY_NONE ? ui->theme.bad : ui->theme.good;
    if (attempt->helped_by != NULL) {
        words = short_text_of("Does not count: you used %s", attempt->helped_by);
    } else if (penalty != PENALTY_NONE) {
        words = short_text_of("Inspection ran over: %s", penalty == PENALTY_DNF ? "DNF" : "+2 s");
    } else if (record_of == 1) {
        words = short_text_of("New best time!");
    } else if (record_of > 1) {
        words = short_text_of("New best %s of %d!",
                              is_mean(ui->view, record_of) ? "mean" : "average", record_of);
    }
    return words;
}

void clock_prompt(ui_state *ui, draw_rect row, const char *before, const char *key,
                  const char *after) {
    const text_style style = style_regular(ui->layout.compact ? 12 : TEXT_BODY, ui->theme.muted);
    const float width = canvas_width(&ui->canvas, style, before) +
                        widget_keycap_width(&ui->canvas, key) +
                        canvas_width(&ui->canvas, style, after);
    draw_point at = {rect_middle(row).x - width / 2 - 6, rect_middle(row).y};
    at.x = canvas_text(&ui->canvas, at, style, before) + 6;
    at.x = widget_keycap(&ui->canvas, at, key, false) + 6;
    canvas_text(&ui->canvas, at, style, after);
}
