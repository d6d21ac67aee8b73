/* Timing a real cube: the scramble, the clock and a net take the place of the 3D cube. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/timer/clock.h"
#include "viewer/ui/places/timer/phone.h"
#include "viewer/ui/spoken.h"

#include <stdio.h>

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
    const text_style muted =
        style_regular(ui->layout.compact && !ui->layout.phone ? 11 : TEXT_SMALL, ui->theme.muted);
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
    const short_text hold =
        short_text_of("Mix it with %s on top, %s in front", ui->palette.names.of[FACE_U],
                      ui->palette.names.of[FACE_F]);
    widget_text(&ui->canvas, rect_row(area, bottom, line), 0.5F, muted, hold.text);
}

static void prompt(ui_state *ui, draw_rect row) {
    const game_timer *timer = timer_of(ui->view);
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        clock_prompt(ui, row, "Press", "any key", "to stop");
    } else if (timer_is_set(&timer->real, ui->view->now)) {
        clock_prompt(ui, row, "Let go of", "Space", "to start");
    } else if (timer->attempt.phase == ATTEMPT_NONE && ui_setting(ui, SETTING_INSPECTION)) {
        clock_prompt(ui, row, "Press", "Space", "to inspect");
    } else {
        clock_prompt(ui, row, "Hold", "Space", "until it is green");
    }
}

_Static_assert((int)PAD_USED == PAD_START_OR_STOP && (int)PAD_PRESSED == PAD_DOWN &&
                   (int)PAD_RELEASED == PAD_UP && (int)PAD_LOST == PAD_CANCEL,
               "the toolkit's pad gives the timer's values");

/* The pad does what Space does. In a roomy window it takes no pointer, since a click that only
 * wakes the window must not stop the clock. */
static void add_pad(ui_state *ui, draw_rect rect) {
    const game_timer *timer = timer_of(ui->view);
    const bool inspects =
        timer->attempt.phase == ATTEMPT_NONE && ui_setting(ui, SETTING_INSPECTION);
    const ui_action action = action_with(COMMAND_PAD, 0, PAD_USED);
    rect = ui->layout.phone ? rect : (draw_rect){0};
    canvas_add_hit(&ui->canvas, rect, (ui_hit){.kind = HIT_PAD, .action = action});
    canvas_describe(&ui->canvas, rect,
                    (ui_element){.label = clock_is_running(ui->view) ? "Stop the clock"
                                          : inspects                 ? "Start the inspection"
                                                                     : "Start the clock",
                                 .disabled = !timer->real.scrambled,
                                 .action = action});
}

static const char *pad_prompt(const ui_state *ui) {
    const game_timer *timer = timer_of(ui->view);
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        return ui->layout.touch ? "Tap anywhere to stop" : "Click or press any key to stop";
    }
    if (timer->attempt.phase == ATTEMPT_NONE && ui_setting(ui, SETTING_INSPECTION)) {
        return ui->layout.touch ? "Tap here to inspect" : "Click here to inspect";
    }
    return timer_is_set(&timer->real, ui->view->now) ? "Let go to start"
                                                     : "Hold here until it is green";
}

/* A phone's whole stage is the pad, with the clock on it and the net if there is room. */
static void draw_pad(ui_state *ui, draw_rect rect) {
    enum { LINE = 22, MIN_NET = 72, MAX_NET = 200 };
    const game_timer *timer = timer_of(ui->view);
    const real_cube *real = &timer->real;
    const bool is_set = timer_is_set(real, ui->view->now);
    canvas_box(&ui->canvas, rect, CARD_RADIUS,
               is_set          ? ui->theme.good_fill
               : real->holding ? ui->theme.bad_fill
                               : ui->theme.card);
    add_pad(ui, clock_is_running(ui->view) ? ui->layout.window : rect);

    const float size = floorf(fminf(fminf(0.3F * rect.height, 0.24F * rect.width), 150));
    const float spare = fminf(rect.height - size - 2 * LINE - 24, MAX_NET);
    const float net = spare >= MIN_NET && !attempt_is_under_way(&timer->attempt) ? spare : 0;
    ui_card card =
        card_without_edges(&ui->canvas, rect_centred(rect, rect.width - 16, size + 2 * LINE + net));
    draw_colour colour;
    const short_text status = clock_status(ui, &colour);
    widget_text(&ui->canvas, card_row(&card, LINE), 0.5F, style_bold(TEXT_BODY, colour),
                real->holding ? "" : status.text);
    clock_face(ui, card_row(&card, size), size);
    canvas_label(&ui->canvas, card_row(&card, LINE), 0.5F,
                 style_regular(TEXT_BODY, ui->theme.muted), pad_prompt(ui));
    if (net > 0 && real->scrambled && !is_set) {
        net_draw(ui, rect_inset(card_row(&card, net), 8), &(cube_look){.cube = real->cube},
                 (net_options){.outlines_front = true});
    }
}

static draw_rect real_stage(ui_state *ui, draw_rect rect) {
    if (ui->layout.phone) {
        draw_pad(ui, rect);
        return (draw_rect){0};
    }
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

enum { SOLVE_BUTTONS = 4 };

/* What can be done to the chosen solve. The specs point into `names`. */
static void solve_buttons(const ui_state *ui, button_spec *specs, short_text *names) {
    static const struct {
        const char *label, *spoken;
        timer_action action;
        solve_penalty penalty;
    } buttons[SOLVE_BUTTONS] = {{"OK", "OK for", TIMER_NO_PENALTY, PENALTY_NONE},
                                {"+2", "+2 for", TIMER_PLUS_TWO, PENALTY_PLUS_TWO},
                                {"DNF", "DNF for", TIMER_DNF, PENALTY_DNF},
                                {"Delete", "Delete", TIMER_DELETE, PENALTY_NONE}};
    const solve_record *chosen = &timer_of(ui->view)->session.chosen;
    for (int i = 0; i < SOLVE_BUTTONS; i++) {
        const bool is_on =
            buttons[i].action != TIMER_DELETE && buttons[i].penalty == chosen->penalty;
        names[i] = short_text_of("%s the time %s%s", buttons[i].spoken,
                                 times_solve_text(chosen).text, is_on ? ", chosen" : "");
        specs[i] = timer_button(ui, buttons[i].label, buttons[i].action, (int32_t)chosen->order);
        specs[i].look = is_on ? BUTTON_PRIMARY : BUTTON_ON_CARD;
        specs[i].spoken = names[i].text;
    }
}

/* The size, and beside it Next Scramble, which on a phone fills the row. */
static void scramble_controls(ui_state *ui, draw_rect row) {
    static const char *const sizes[] = {"2x2", "3x3"};
    const float width = ui->layout.compact && !ui->layout.phone ? 92 : 112;
    widget_segments(&ui->canvas, rect_column(row, row.x, width), sizes, COUNT_OF(sizes),
                    (ui_element){.label = "Size",
                                 .disabled = !command_available(ui->view, COMMAND_IN_PLACE),
                                 .value = timer_of(ui->view)->real.size - CUBE_MIN_SIZE,
                                 .action = place_action(TIMER_REAL_SIZE, 0)});
    button_spec next = control_button(ui, COMMAND_SHUFFLE, BUTTON_ON_CARD);
    next.label = "Next Scramble";
    next.key[0] = '\0';
    const float x = row.x + width + (ui->layout.phone ? FINGER_GAP : 8.0F);
    widget_button(&ui->canvas,
                  rect_column(row, x,
                              ui->layout.phone ? rect_right(row) - x
                                               : widget_button_width(&ui->canvas, &next)),
                  &next);
    ui->has_button[COMMAND_SHUFFLE] = ui->has_button[COMMAND_SWITCH_SIZE] = ui->layout.phone;
}

static void real_bar(ui_state *ui, draw_rect rect) {
    const game_timer *timer = timer_of(ui->view);
    card_background(&ui->canvas, rect);
    draw_rect row =
        rect_centred(rect, rect.width - 2 * ui->layout.padding, widget_button_height(&ui->canvas));
    scramble_controls(ui, row);
    const timer_session *session = &timer->session;
    if (session->chosen.id != 0) {
        const char *const keys[SOLVE_BUTTONS] = {"Ctrl+1", "Ctrl+2", "Ctrl+3",
                                                 row.width > 800 ? "Ctrl+Delete" : ""};
        button_spec specs[SOLVE_BUTTONS];
        short_text names[SOLVE_BUTTONS];
        solve_buttons(ui, specs, names);
        for (int i = SOLVE_BUTTONS - 1; i >= 0; i--) {
            bar_button(ui, &row, specs[i], keys[i]);
        }
    } else if (session->deleted_count > 0) {
        bar_button(ui, &row, timer_button(ui, "Undo Delete", TIMER_UNDELETE, 0), "Ctrl+Z");
    }
}

/* ---- On a phone ---- */

enum {
    LEAST_PAD = 60
}; /* a scramble that is cut off would be made wrongly, so the pad gives way */

static float phone_head(ui_state *ui, draw_rect area) {
    const draw_rect scramble = rect_row(area, timer_phone_head(ui, area) + ui->layout.gap,
                                        fminf(16 + 0.265F * area.width, 120));
    scramble_block(ui, scramble);
    return rect_bottom(scramble);
}

static float phone_foot(ui_state *ui, draw_rect area) {
    const timer_session *session = &timer_of(ui->view)->session;
    ui_card card = card_without_edges(&ui->canvas, area);
    if (session->chosen.id != 0) {
        button_spec specs[SOLVE_BUTTONS];
        short_text names[SOLVE_BUTTONS];
        solve_buttons(ui, specs, names);
        card_buttons(&card, specs, COUNT_OF(specs));
    } else if (session->deleted_count > 0) {
        const button_spec undo = timer_button(ui, "Undo Delete", TIMER_UNDELETE, 0);
        card_buttons(&card, &undo, 1);
    }
    card_space(&card);
    scramble_controls(ui, card_row(&card, FINGER_SIZE));
    return card.next.y;
}

static float inspection_foot(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    control_card_button(ui, &card, COMMAND_ESCAPE, "Cancel");
    return card.next.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    const attempt_phase phase = timer_of(ui->view)->attempt.phase;
    if (phase == ATTEMPT_RUNNING) {
        return (phone_plan){.stage = STAGE_ALONE};
    }
    if (phase == ATTEMPT_READY) {
        return (phone_plan){.foot = inspection_foot, .stage = STAGE_KEEPS_SIZE};
    }
    return timer_phone_plan(ui, (phone_plan){.head = phone_head,
                                             .body = timer_phone_summary,
                                             .foot = phone_foot,
                                             .least_stage = LEAST_PAD,
                                             .least_body = 20,
                                             .stage = STAGE_KEEPS_SIZE});
}

/* Notices lie over the net, since one over the scramble could hide a prime. */
const place_view real_timer_view = {.cards = timer_cards,
                                    .phone = plan_phone,
                                    .bar = real_bar,
                                    .stage = real_stage,
                                    .takes_any_key = clock_is_running,
                                    .notice_depth = 0.62F};
