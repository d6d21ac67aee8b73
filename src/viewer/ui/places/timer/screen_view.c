/* Timing the cube on screen: the clock is under the cube. */
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/timer/clock.h"
#include "viewer/ui/places/timer/options_card.h"
#include "viewer/ui/places/timer/phone.h"

enum { MIN_PHONE_FOR_CUTOUT = 660 };

static bool is_solving(const game_view *view) {
    return attempt_is_under_way(&timer_of(view)->attempt);
}

static short_text pace_so_far(const game_view *view) {
    enum { MIN_MS = 1000 }; /* before which a pace means nothing */
    /* Rounded to the tenths that the clock shows, or the pace would flicker with every frame. */
    const uint32_t ms = attempt_ms(&timer_of(view)->attempt, view->now) / 100 * 100;
    return timer_pace_text(view->board->history.now.turns, ms >= MIN_MS ? ms : 0);
}

static void caption(ui_state *ui, draw_rect row, draw_colour colour, const char *text) {
    widget_text(&ui->canvas, row, 0.5F, style_regular(ui->layout.compact ? 12 : TEXT_BODY, colour),
                text);
}

static void chosen_caption(ui_state *ui, draw_rect row) {
    const game_timer *timer = timer_of(ui->view);
    const short_text pace =
        timer_pace_text(timer->session.chosen.move_count, timer->session.chosen.ms);
    const short_text solver = timer_solver_text(&timer->review);
    short_text both = pace;
    if (solver.text[0] != '\0' && row.width >= 380) {
        short_text_add(&both, " · %s", solver.text);
    } else if (solver.text[0] != '\0') {
        short_text_add(&both, " · solver %d", timer->review.solution.length);
    }
    caption(ui, row, ui->theme.text, both.text);
}

static void first_caption(ui_state *ui, draw_rect row) {
    const game_timer *timer = timer_of(ui->view);
    if (timer->attempt.phase == ATTEMPT_READY) {
        caption(ui, row, ui->theme.text, "The first turn starts the clock");
    } else if (timer->attempt.phase == ATTEMPT_RUNNING) {
        caption(ui, row, ui->theme.muted, pace_so_far(ui->view).text);
    } else if (timer->session.chosen.move_count > 0) {
        chosen_caption(ui, row);
    }
}

static void second_caption(ui_state *ui, draw_rect row) {
    const attempt_phase phase = timer_of(ui->view)->attempt.phase;
    draw_colour colour;
    const short_text status = clock_status(ui, &colour);
    if (status.text[0] != '\0') {
        caption(ui, row, colour, status.text);
    } else if (phase == ATTEMPT_READY) {
        caption(ui, row, ui->theme.muted, "Rotating the cube is free");
    } else if (phase != ATTEMPT_RUNNING && !ui->layout.phone) {
        const bool playing = playback_is_running(ui->view->playback);
        clock_prompt(ui, row, "Press", "Space", playing ? "to pause" : "for a timed shuffle");
    }
}

static bool has_review(const game_view *view) {
    return timed_moves_are_in(&timer_of(view)->session.chosen);
}

static draw_rect screen_stage(ui_state *ui, draw_rect rect) {
    const bool compact = ui->layout.compact;
    const float size = fminf(fmaxf(0.09F * rect.height, 28), 64);
    const float line = compact ? 18 : 23;
    rect.height -= size + 2 * line;
    clock_face(ui, rect_row(rect, rect_bottom(rect), size), size);
    if (has_review(ui->view) && !ui->layout.phone) {
        const button_spec review =
            timer_with_key(ui, timer_button(ui, "Review", TIMER_REVIEW, 0), "Alt+r");
        draw_rect row =
            rect_centred(rect_row(rect, rect_bottom(rect), size), fminf(rect.width, 9 * size),
                         widget_button_height(&ui->canvas));
        widget_button_at_right(&ui->canvas, &row, &review, 0);
    }
    const draw_rect first = rect_row(rect, rect_bottom(rect) + size, line);
    const draw_rect second = rect_row(rect, rect_bottom(first), line);
    first_caption(ui, first);
    const bool first_is_empty =
        !is_solving(ui->view) && timer_of(ui->view)->session.chosen.move_count == 0;
    second_caption(ui, first_is_empty ? first : second);
    rect.height -= ui->layout.gap;
    if (timer_stage_has_crosses(ui)) {
        ui_card card = card_without_edges(
            &ui->canvas, (draw_rect){rect.x + ui->layout.gap, rect_bottom(rect) - CROSSES_HEIGHT,
                                     CROSSES_WIDTH, 0});
        timer_crosses(ui, &card);
    }
    return rect;
}

static float solving_card(ui_state *ui, draw_rect area) {
    const bool counts = timer_of(ui->view)->attempt.helped_by == NULL;
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "TIMED SOLVE");
    card_note(&card,
              counts ? "A hint, autosolve or undo voids it." : "Shuffle for one that counts.");
    const char *stop = counts ? "Give Up (DNF)" : "Stop the Clock";
    control_card_button(ui, &card, COMMAND_ESCAPE,
                        clock_is_running(ui->view) ? stop : "Close the Timer");
    return card_end(&card);
}

static float screen_cards(ui_state *ui, draw_rect area) {
    if (advice_is_asked_for(ui->view->advice)) {
        area.y = help_hint_card(ui, area) + ui->layout.gap;
    }
    return is_solving(ui->view) ? solving_card(ui, area) : timer_cards(ui, area);
}

static bool screen_shows_cutout(const ui_state *ui) {
    /* On a low phone the clock has the room that the cutout has in Play. */
    const bool is_low =
        ui->layout.phone && ui->layout.tall && ui->layout.content.height < MIN_PHONE_FOR_CUTOUT;
    return is_solving(ui->view) && !is_low && help_leaves_room_for_cutout(ui);
}

/* ---- On a phone ---- */

enum { HINT_HEIGHT = 100 };

static float phone_body(ui_state *ui, draw_rect area) {
    if (advice_is_asked_for(ui->view->advice) && !cube_is_solved(ui->view->cube)) {
        return help_hint_card(ui, area);
    }
    return is_solving(ui->view) ? area.y : timer_phone_summary(ui, area);
}

static float phone_foot(ui_state *ui, draw_rect area) {
    const timed_attempt *attempt = &timer_of(ui->view)->attempt;
    button_spec spec =
        control_button(ui, COMMAND_SHUFFLE, is_solving(ui->view) ? BUTTON_PLAIN : BUTTON_PRIMARY);
    spec.label = is_solving(ui->view) ? "Shuffle Again" : "Shuffle and Time";
    if (playback_is_running(ui->view->playback)) {
        spec = control_button(ui, COMMAND_AUTOSOLVE, BUTTON_PRIMARY);
    } else if (attempt->phase == ATTEMPT_RUNNING) {
        spec = control_button(ui, COMMAND_ESCAPE, BUTTON_PLAIN);
        spec.label = attempt->helped_by == NULL ? "Give Up (DNF)" : "Stop the Clock";
    }
    ui_card card = card_without_edges(&ui->canvas, area);
    timeline_row(ui, &card);
    const button_spec buttons[] = {spec, timer_button(ui, "Review", TIMER_REVIEW, 0)};
    card_buttons_of_height(&card, buttons, has_review(ui->view) ? 2 : 1, control_main_height(ui));
    return card.next.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    return timer_phone_plan(ui, (phone_plan){.head = is_solving(ui->view) ? NULL : timer_phone_head,
                                             .body = phone_body,
                                             .foot = phone_foot,
                                             .more = timer_scramble_buttons,
                                             .least_body = HINT_HEIGHT});
}

const place_view screen_timer_view = {.cards = screen_cards,
                                      .phone = plan_phone,
                                      .translate = timer_phone_translate,
                                      .stage = screen_stage,
                                      .shows_cutout = screen_shows_cutout,
                                      .has_cube_buttons = true};
