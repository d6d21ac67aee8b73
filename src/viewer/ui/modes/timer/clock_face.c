/* The clock, and the words that go under it. */
#include "viewer/ui/modes/timer/timer_views.h"

#include <stdio.h>
#include <string.h>

static time_text running_text(uint32_t ms) {
    time_text words = times_result_text((times_result)(ms / 10));
    words.text[strlen(words.text) - 1] = '\0';
    return words;
}

static time_text inspection_text(const timed_attempt *attempt, game_time now) {
    const solve_penalty penalty = attempt_penalty(attempt, now);
    time_text words;
    if (penalty == PENALTY_NONE) {
        snprintf(words.text, sizeof words.text, "%d", attempt_seconds_left(attempt, now));
    } else {
        snprintf(words.text, sizeof words.text, "%s", penalty == PENALTY_DNF ? "DNF" : "+2");
    }
    return words;
}

static time_text face_text(const game_state *game) {
    const game_timer *timer = &game->timer;
    const uint32_t ms = attempt_ms(&timer->attempt, game->now);
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        return running_text(ms);
    }
    if (attempt_is_inspecting(&timer->attempt)) {
        return inspection_text(&timer->attempt, game->now);
    }
    const bool shows_chosen = timer->sheet.chosen.id != 0 && !real_is_set(&timer->real, game->now);
    return times_solve_text(shows_chosen ? &timer->sheet.chosen : &(solve_record){.ms = ms});
}

static draw_colour face_ink(const ui_state *ui) {
    const game_timer *timer = &ui->game->timer;
    const timed_attempt *attempt = &timer->attempt;
    if (timer->real.holding) {
        return real_is_set(&timer->real, ui->game->now) ? ui->theme.good : ui->theme.bad;
    }
    if (attempt_is_inspecting(attempt)) {
        return attempt_seconds_left(attempt, ui->game->now) <= 3 ? ui->theme.bad
                                                                 : ui->theme.accent_hovered;
    }
    const bool idle = attempt->phase == ATTEMPT_NONE && timer->sheet.chosen.id == 0;
    return attempt->spoilt_by != NULL || idle ? ui->theme.faint : ui->theme.text;
}

/* Every digit gets the same room, so that a running clock does not shake. */
static void draw_steadily(ui_state *ui, draw_rect rect, text_style style, const char *text) {
    const float digit = canvas_width(ui, style, "0");
    float cells[sizeof(time_text)] = {0};
    float x = rect_middle(rect).x;
    for (size_t i = 0; text[i] != '\0'; i++) {
        cells[i] =
            text[i] >= '0' && text[i] <= '9' ? digit : canvas_width_of(ui, style, text + i, 1);
        x -= cells[i] / 2;
    }
    for (size_t i = 0; text[i] != '\0'; x += cells[i++]) {
        const float spare = cells[i] - canvas_width_of(ui, style, text + i, 1);
        canvas_text_of(ui, (draw_point){x + spare / 2, rect_middle(rect).y}, style, text + i, 1);
    }
}

void clock_face(ui_state *ui, draw_rect rect, float size) {
    const time_text words = face_text(ui->game);
    text_style style = bold(size, face_ink(ui));
    while (style.size > TEXT_LARGE && canvas_width(ui, style, words.text) > 0.9F * rect.width) {
        style.size *= 0.85F;
    }
    if (ui->game->timer.attempt.phase == ATTEMPT_RUNNING) {
        draw_steadily(ui, rect, style, words.text);
    } else {
        canvas_label(ui, rect, 0.5F, style, words.text);
    }
}

timer_words clock_news(const ui_state *ui, draw_colour *ink) {
    const timed_attempt *attempt = &ui->game->timer.attempt;
    const int record_of = ui->game->timer.sheet.record_of;
    const solve_penalty penalty =
        attempt_is_under_way(attempt) ? attempt_penalty(attempt, ui->game->now) : PENALTY_NONE;
    timer_words words = {""};
    *ink = ui->theme.bad;
    if (attempt->spoilt_by != NULL) {
        snprintf(words.text, sizeof words.text, "Does not count: you used %s", attempt->spoilt_by);
    } else if (penalty != PENALTY_NONE) {
        snprintf(words.text, sizeof words.text, "Inspection ran over: %s",
                 penalty == PENALTY_DNF ? "DNF" : "+2 s");
    } else if (record_of == 1) {
        *ink = ui->theme.good;
        snprintf(words.text, sizeof words.text, "New best time!");
    } else if (record_of > 1) {
        *ink = ui->theme.good;
        snprintf(words.text, sizeof words.text, "New best average of %d!", record_of);
    }
    return words;
}

timer_words pace_words(size_t moves, uint32_t ms) {
    timer_words words;
    const size_t length = (size_t)snprintf(words.text, sizeof words.text, "%zu %s", moves,
                                           moves == 1 ? "move" : "moves");
    if (ms > 0) {
        snprintf(words.text + length, sizeof words.text - length, " · %.2f turns/s",
                 1000.0 * (double)moves / ms);
    }
    return words;
}

timer_words solver_words(const timer_review *review) {
    const int length = review_solver_length(review);
    timer_words words = {""};
    if (length > 0) {
        snprintf(words.text, sizeof words.text, "%s: %d %s",
                 plan_is_shortest(&review->request.known) ? "Shortest" : "Solver", length,
                 length == 1 ? "move" : "moves");
    }
    return words;
}

void key_prompt(ui_state *ui, draw_rect row, const char *before, const char *key,
                const char *after) {
    const text_style style = regular(ui->layout.compact ? 12 : TEXT_BODY, ui->theme.muted);
    const float width =
        canvas_width(ui, style, before) + keycap_width(ui, key) + canvas_width(ui, style, after);
    draw_point at = {rect_middle(row).x - width / 2 - 6, rect_middle(row).y};
    at.x = canvas_text(ui, at, style, before) + 6;
    at.x = keycap(ui, at, key, false) + 6;
    canvas_text(ui, at, style, after);
}
