/* The timer for the cube on screen: a clock under the cube, and at the side the cutout during a
 * solve and the session between solves. */
#include "viewer/ui/modes/timer/timer_views.h"

#include "viewer/ui/panels/panels.h"

#include <stdio.h>

static bool is_solving(const game_state *game) {
    return attempt_is_under_way(&game->timer.attempt);
}

static timer_words pace_so_far(const game_state *game) {
    enum { LEAST_MS = 1000 }; /* before which a pace means nothing */
    /* By the tenths that the clock shows, or it would flicker with every frame. */
    const uint32_t ms = attempt_ms(&game->timer.attempt, game->now) / 100 * 100;
    return pace_words(game->history.now.turns, ms >= LEAST_MS ? ms : 0);
}

static void caption(ui_state *ui, draw_rect row, draw_colour ink, const char *text) {
    canvas_label(ui, row, 0.5F, regular(ui->layout.compact ? 12 : TEXT_BODY, ink), text);
}

static void chosen_caption(ui_state *ui, draw_rect row) {
    const game_timer *timer = &ui->game->timer;
    const timer_words pace = pace_words(timer->sheet.chosen.move_count, timer->sheet.chosen.ms);
    const timer_words solver = solver_words(&timer->review);
    char both[2 * sizeof(timer_words) + 8];
    if (solver.text[0] == '\0') {
        snprintf(both, sizeof both, "%s", pace.text);
    } else if (row.width >= 380) {
        snprintf(both, sizeof both, "%s · %s", pace.text, solver.text);
    } else {
        snprintf(both, sizeof both, "%s · solver %d", pace.text,
                 review_solver_length(&timer->review));
    }
    caption(ui, row, ui->theme.text, both);
}

static void first_caption(ui_state *ui, draw_rect row) {
    const game_timer *timer = &ui->game->timer;
    if (timer->attempt.phase == ATTEMPT_READY) {
        caption(ui, row, ui->theme.text, "The first turn starts the clock");
    } else if (timer->attempt.phase == ATTEMPT_RUNNING) {
        caption(ui, row, ui->theme.muted, pace_so_far(ui->game).text);
    } else if (timer->sheet.chosen.move_count > 0) {
        chosen_caption(ui, row);
    }
}

static void second_caption(ui_state *ui, draw_rect row) {
    const attempt_phase phase = ui->game->timer.attempt.phase;
    draw_colour ink;
    const timer_words news = clock_news(ui, &ink);
    if (news.text[0] != '\0') {
        caption(ui, row, ink, news.text);
    } else if (phase == ATTEMPT_READY) {
        caption(ui, row, ui->theme.muted, "Rotating the cube is free");
    } else if (phase != ATTEMPT_RUNNING) {
        const bool playing = playback_is_running(&ui->game->playback);
        key_prompt(ui, row, "Press", "Space", playing ? "to pause" : "for a timed shuffle");
    }
}

static draw_rect stage(ui_state *ui, draw_rect rect) {
    const bool compact = ui->layout.compact;
    const float size = fminf(fmaxf(0.09F * rect.height, 28), 64);
    const float line = compact ? 18 : 23;
    rect.height -= size + 2 * line;
    clock_face(ui, (draw_rect){rect.x, rect_bottom(rect), rect.width, size}, size);
    const draw_rect first = {rect.x, rect_bottom(rect) + size, rect.width, line};
    const draw_rect second = {rect.x, rect_bottom(first), rect.width, line};
    first_caption(ui, first);
    const game_timer *timer = &ui->game->timer;
    const bool first_is_empty = !is_solving(ui->game) && timer->sheet.chosen.move_count == 0;
    second_caption(ui, first_is_empty ? first : second);
    rect.height -= ui->layout.gap;
    return rect;
}

static float solving_card(ui_state *ui, draw_rect area) {
    const game_timer *timer = &ui->game->timer;
    const bool running = timer->attempt.phase == ATTEMPT_RUNNING;
    ui_card card = card_begin(ui, area, ui->layout.compact ? NULL : "TIMED SOLVE");
    card_paragraph(ui, &card, regular(TEXT_SMALL, ui->theme.muted),
                   timer->attempt.spoilt_by == NULL ? "A hint, autosolve or undo voids it."
                                                    : "Shuffle for one that counts.");
    button_spec spec = button_for(ui, COMMAND_ESCAPE, BUTTON_ON_CARD);
    spec.label = !running                           ? "Close the Timer"
                 : timer->attempt.spoilt_by == NULL ? "Give Up (DNF)"
                                                    : "Stop the Clock";
    card_buttons(ui, &card, &spec, 1);
    return card_end(ui, &card);
}

static float cards(ui_state *ui, draw_rect area) {
    if (advice_is_asked_for(ui->game)) {
        area.y = hint_card(ui, area) + ui->layout.gap;
    }
    return is_solving(ui->game) ? solving_card(ui, area) : timer_cards(ui, area);
}

const mode_view screen_timer_view = {
    .mode = &screen_timer_mode, .cards = cards, .stage = stage, .wants_cutout = is_solving};
