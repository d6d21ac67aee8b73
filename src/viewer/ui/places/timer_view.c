/* The timer. With the cube on screen, the clock is under the cube. With a real cube, the scramble,
 * the clock and a net take the place of the 3D cube. */
#include "core/base/array.h"
#include "core/base/unicode.h"
#include "core/text/move_words.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/timer_cards.h"
#include "viewer/ui/spoken.h"

#include <stdio.h>
#include <string.h>

/* ---- The clock ---- */

static bool is_running(const game_view *view) {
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

/* Every digit gets the same room, so that a running clock does not shake. */
static void draw_tabular(ui_canvas *canvas, draw_rect rect, text_style style, const char *text) {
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

/* The inspection's count, the running time, or the chosen solve's time. */
static void clock_face(ui_state *ui, draw_rect rect, float size) {
    const short_text words = face_text(ui->view);
    text_style style = style_bold(size, face_colour(ui));
    while (style.size > TEXT_LARGE &&
           canvas_width(&ui->canvas, style, words.text) > 0.9F * rect.width) {
        style.size *= 0.85F;
    }
    /* A result is read out, but a clock that runs would never stop talking. */
    canvas_describe_as(&ui->canvas, rect,
                       attempt_is_under_way(&timer_of(ui->view)->attempt) ? ROLE_TEXT : ROLE_STATUS,
                       short_text_of("Time: %s", words.text).text);
    if (is_running(ui->view)) {
        draw_tabular(&ui->canvas, rect, style, words.text);
    } else {
        canvas_label(&ui->canvas, rect, 0.5F, style, words.text);
    }
}

/* Why the solve does not count, its penalty, or the record that it set. It may be empty. */
static short_text clock_status(const ui_state *ui, draw_colour *colour) {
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
        words = short_text_of("New best average of %d!", record_of);
    }
    return words;
}

/* One line in the middle of `row`, with a key between its two parts. */
static void key_prompt(ui_state *ui, draw_rect row, const char *before, const char *key,
                       const char *after) {
    const text_style style = style_regular(ui->layout.compact ? 12 : TEXT_BODY, ui->theme.muted);
    const float width = canvas_width(&ui->canvas, style, before) +
                        widget_keycap_width(&ui->canvas, key) +
                        canvas_width(&ui->canvas, style, after);
    draw_point at = {rect_middle(row).x - width / 2 - 6, rect_middle(row).y};
    at.x = canvas_text(&ui->canvas, at, style, before) + 6;
    at.x = widget_keycap(&ui->canvas, at, key, false) + 6;
    canvas_text(&ui->canvas, at, style, after);
    canvas_describe_as(&ui->canvas, row, ROLE_TEXT,
                       short_text_of("%s %s %s", before, key, after).text);
}

/* ---- The cube on screen ---- */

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
    } else if (phase != ATTEMPT_RUNNING) {
        const bool playing = playback_is_running(ui->view->playback);
        key_prompt(ui, row, "Press", "Space", playing ? "to pause" : "for a timed shuffle");
    }
}

static draw_rect screen_stage(ui_state *ui, draw_rect rect) {
    const bool compact = ui->layout.compact;
    const float size = fminf(fmaxf(0.09F * rect.height, 28), 64);
    const float line = compact ? 18 : 23;
    rect.height -= size + 2 * line;
    clock_face(ui, rect_row(rect, rect_bottom(rect), size), size);
    const draw_rect first = rect_row(rect, rect_bottom(rect) + size, line);
    const draw_rect second = rect_row(rect, rect_bottom(first), line);
    first_caption(ui, first);
    const bool first_is_empty =
        !is_solving(ui->view) && timer_of(ui->view)->session.chosen.move_count == 0;
    second_caption(ui, first_is_empty ? first : second);
    rect.height -= ui->layout.gap;
    return rect;
}

static float solving_card(ui_state *ui, draw_rect area) {
    const bool counts = timer_of(ui->view)->attempt.helped_by == NULL;
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "TIMED SOLVE");
    card_note(&card,
              counts ? "A hint, autosolve or undo voids it." : "Shuffle for one that counts.");
    const char *stop = counts ? "Give Up (DNF)" : "Stop the Clock";
    control_card_button(ui, &card, COMMAND_ESCAPE, is_running(ui->view) ? stop : "Close the Timer");
    return card_end(&card);
}

static float screen_cards(ui_state *ui, draw_rect area) {
    if (advice_is_asked_for(ui->view->advice)) {
        area.y = help_hint_card(ui, area) + ui->layout.gap;
    }
    return is_solving(ui->view) ? solving_card(ui, area) : timer_cards(ui, area);
}

static bool screen_shows_cutout(const ui_state *ui) {
    return is_solving(ui->view) && help_leaves_room_for_cutout(ui);
}

const place_view screen_timer_view = {.cards = screen_cards,
                                      .stage = screen_stage,
                                      .shows_cutout = screen_shows_cutout,
                                      .has_cube_buttons = true};

/* ---- A real cube ---- */

/* In even columns, which are easier to follow than a line. Returns the y under it. */
static float draw_scramble(ui_state *ui, draw_rect area, const cube_plan *scramble, int rows) {
    const int most = timer_of(ui->view)->real.size == 2 ? 12 : 22;
    const int count = scramble->length > 0 ? scramble->length : 1;
    const int columns = (count + rows - 1) / rows;
    const int most_columns = (most + rows - 1) / rows;
    const float pitch = area.width / (float)(columns > most_columns ? columns : most_columns);
    const float size = floorf(fminf(fminf(pitch / 2, area.height / (1.4F * (float)rows)), 44));
    const float step = fminf(pitch, 2.2F * size);
    const float left = rect_middle(area).x - step * (float)columns / 2 + 0.3F * size;
    short_text words = {"Scramble:"};
    for (int i = 0; i < scramble->length; i++) {
        const int row = i / columns;
        const draw_point at = {left + step * (float)(i % columns),
                               area.y + 1.4F * size * ((float)row + 0.5F)};
        canvas_text(&ui->canvas, at, style_bold(size, ui->theme.text),
                    text_move(scramble->moves[i]).text);
        short_text_add(&words, "%s %s", i > 0 ? "," : "", spoken_notation(scramble->moves[i]).text);
    }
    canvas_describe_as(&ui->canvas, rect_row(area, area.y, 1.4F * size * (float)rows), ROLE_TEXT,
                       words.text);
    return area.y + 1.4F * size * (float)rows;
}

static void scramble_block(ui_state *ui, draw_rect area) {
    const real_cube *real = &timer_of(ui->view)->real;
    const text_style muted = style_regular(ui->layout.compact ? 11 : TEXT_SMALL, ui->theme.muted);
    if (!real->scrambled) {
        widget_text(&ui->canvas, area, 0.5F, muted,
                    ui->view->shuffle->state == SCRAMBLE_FAILED ? "No scramble could be made"
                                                                : "Making a scramble…");
        return;
    }
    const float line = ui->layout.compact ? 16 : 24;
    const int rows = (area.width < 560 ? 3 : 2) - (real->size == 2);
    area.height -= line;
    const float bottom = draw_scramble(ui, area, &real->scramble, rows);
    const short_text hold = short_text_of("%s on top, %s in front", ui->palette.names.of[FACE_U],
                                          ui->palette.names.of[FACE_F]);
    widget_text(&ui->canvas, rect_row(area, bottom, line), 0.5F, muted, hold.text);
}

static void prompt(ui_state *ui, draw_rect row) {
    const game_timer *timer = timer_of(ui->view);
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        key_prompt(ui, row, "Press", "any key", "to stop");
    } else if (timer_is_set(&timer->real, ui->view->now)) {
        key_prompt(ui, row, "Let go of", "Space", "to start");
    } else if (timer->attempt.phase == ATTEMPT_NONE && ui_setting(ui, SETTING_INSPECTION)) {
        key_prompt(ui, row, "Press", "Space", "to inspect");
    } else {
        key_prompt(ui, row, "Hold", "Space", "until it is green");
    }
}

_Static_assert((int)PAD_USED == PAD_START_OR_STOP && (int)PAD_PRESSED == PAD_DOWN &&
                   (int)PAD_RELEASED == PAD_UP && (int)PAD_LOST == PAD_CANCEL,
               "the toolkit's pad gives the timer's values");

/* The pad does what Space does. It takes no pointer where there is a keyboard, since a click that
 * only wakes the window must not stop the clock. */
static void add_pad(ui_state *ui, draw_rect rect) {
    const game_timer *timer = timer_of(ui->view);
    const bool inspects =
        timer->attempt.phase == ATTEMPT_NONE && ui_setting(ui, SETTING_INSPECTION);
    const ui_action action = action_of(COMMAND_PAD);
    rect = ui->layout.touch ? rect : (draw_rect){0};
    canvas_add_hit(&ui->canvas, rect, (ui_hit){.kind = HIT_PAD, .action = action});
    canvas_describe(&ui->canvas, rect,
                    (ui_element){.label = is_running(ui->view) ? "Stop the clock"
                                          : inspects           ? "Start the inspection"
                                                               : "Start the clock",
                                 .disabled = !timer->real.scrambled,
                                 .action = action});
}

static draw_rect real_stage(ui_state *ui, draw_rect rect) {
    const game_timer *timer = timer_of(ui->view);
    const real_cube *real = &timer->real;
    const float size = floorf(fminf(fminf(0.2F * rect.height, 0.22F * rect.width), 150));
    const float line = ui->layout.compact ? 20 : 30;
    const float top_height = 0.31F * rect.height;
    const draw_rect clock = rect_row(rect, rect.y + top_height, size);
    add_pad(ui, rect);
    clock_face(ui, clock, size);

    const draw_rect row = rect_row(rect, rect_bottom(clock), line);
    draw_colour colour;
    const short_text status = clock_status(ui, &colour);
    if (status.text[0] != '\0' && !real->holding) {
        widget_text(&ui->canvas, row, 0.5F,
                    style_bold(ui->layout.compact ? 12 : TEXT_LARGE, colour), status.text);
    } else {
        prompt(ui, row);
    }

    /* During a solve only the clock is shown. */
    if (!attempt_is_under_way(&timer->attempt) && !timer_is_set(real, ui->view->now)) {
        const float margin = 0.025F * rect.height;
        scramble_block(ui, rect_row(rect, rect.y + margin, top_height - margin));
        const draw_rect under =
            rect_row(rect, rect_bottom(row), rect_bottom(rect) - rect_bottom(row));
        if (real->scrambled) {
            net_draw(ui, rect_inset(under, margin), &(cube_look){.cube = real->cube},
                     (net_options){.outlines_front = true});
        }
    }
    return (draw_rect){0};
}

/* Takes its room from the right of `row`. A small window does not show the key. */
static void bar_button(ui_state *ui, draw_rect *row, button_spec spec, const char *key) {
    if (!ui->layout.compact) {
        snprintf(spec.key, sizeof spec.key, "%s", key);
    }
    widget_button_at_right(&ui->canvas, row, &spec, 6);
}

static button_spec penalty_button(const ui_state *ui, const char *label, solve_penalty penalty,
                                  timer_action action) {
    const solve_record *chosen = &timer_of(ui->view)->session.chosen;
    button_spec spec = timer_button(ui, label, action, (int32_t)chosen->order);
    spec.look = chosen->penalty == penalty ? BUTTON_PRIMARY : BUTTON_ON_CARD;
    return spec;
}

static void real_bar(ui_state *ui, draw_rect rect) {
    static const char *const sizes[] = {"2x2", "3x3"};
    const game_timer *timer = timer_of(ui->view);
    card_background(&ui->canvas, rect);
    draw_rect row =
        rect_centred(rect, rect.width - 2 * ui->layout.padding, widget_button_height(&ui->canvas));
    const float width = ui->layout.compact ? 92 : 112;
    widget_segments(&ui->canvas, rect_column(row, row.x, width), sizes, COUNT_OF(sizes),
                    (ui_element){.label = "Size",
                                 .disabled = !command_available(ui->view, COMMAND_IN_PLACE),
                                 .value = timer->real.size - CUBE_MIN_SIZE,
                                 .action = place_action(TIMER_REAL_SIZE, 0)});
    button_spec next = control_button(ui, COMMAND_SHUFFLE, BUTTON_ON_CARD);
    next.label = "Next Scramble";
    next.key[0] = '\0';
    const float next_width = widget_button_width(&ui->canvas, &next);
    widget_button(&ui->canvas, rect_column(row, row.x + width + 8, next_width), &next);

    const timer_session *session = &timer->session;
    if (session->chosen.id != 0) {
        bar_button(ui, &row,
                   timer_button(ui, "Delete", TIMER_DELETE, (int32_t)session->chosen.order),
                   row.width > 800 ? "Ctrl+Delete" : "");
        bar_button(ui, &row, penalty_button(ui, "DNF", PENALTY_DNF, TIMER_DNF), "Ctrl+3");
        bar_button(ui, &row, penalty_button(ui, "+2", PENALTY_PLUS_TWO, TIMER_PLUS_TWO), "Ctrl+2");
        bar_button(ui, &row, penalty_button(ui, "OK", PENALTY_NONE, TIMER_NO_PENALTY), "Ctrl+1");
    } else if (session->deleted_count > 0) {
        bar_button(ui, &row, timer_button(ui, "Undo Delete", TIMER_UNDELETE, 0), "Ctrl+Z");
    }
}

/* Notices lie over the net, since one over the scramble could hide a prime. */
const place_view real_timer_view = {.cards = timer_cards,
                                    .bar = real_bar,
                                    .stage = real_stage,
                                    .takes_any_key = is_running,
                                    .notice_depth = 0.62F};
