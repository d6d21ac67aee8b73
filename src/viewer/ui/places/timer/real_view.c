/* Timing a real cube: the scramble, the clock and a net take the place of the 3D cube. */
#include "core/base/array.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/timer/clock.h"
#include "viewer/ui/places/timer/options_card.h"
#include "viewer/ui/places/timer/phone.h"
#include "viewer/ui/places/timer/scramble_view.h"

/* Whether the next key or tap ends a phase, and not the solve. */
static bool will_split(const ui_state *ui) {
    return timer_of(ui->view)->real.split_count + 1 <
           settings_number(ui->view->settings, SETTING_PHASES);
}

static void prompt(ui_state *ui, draw_rect row) {
    const game_timer *timer = timer_of(ui->view);
    if (timer->attempt.phase == ATTEMPT_RUNNING) {
        clock_prompt(ui, row, "Press", "any key", will_split(ui) ? "to split" : "to stop");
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
                    (ui_element){.label = clock_is_running(ui->view)
                                              ? (will_split(ui) ? "Split" : "Stop the clock")
                                          : inspects ? "Start the inspection"
                                                     : "Start the clock",
                                 .disabled = !timer->real.scrambled,
                                 .action = action});
}

static const char *pad_prompt(const ui_state *ui) {
    const game_timer *timer = timer_of(ui->view);
    if (timer->attempt.phase == ATTEMPT_RUNNING && will_split(ui)) {
        return ui->layout.touch ? "Tap anywhere to split" : "Click or press any key to split";
    }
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
    const short_text splits = clock_splits(ui->view);
    const bool has_status = status.text[0] != '\0';
    widget_text(&ui->canvas, card_row(&card, LINE), 0.5F,
                has_status ? style_bold(TEXT_BODY, colour)
                           : style_regular(TEXT_BODY, ui->theme.text),
                real->holding ? ""
                : has_status  ? status.text
                              : splits.text);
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
    const real_cube *real = &timer_of(ui->view)->real;
    add_pad(ui, rect);
    const draw_rect row = clock_with_scramble(ui, rect);
    draw_colour colour;
    const short_text status = clock_status(ui, &colour);
    if (status.text[0] != '\0' && !real->holding) {
        widget_text(&ui->canvas, row, 0.5F,
                    style_bold(ui->layout.compact ? 12 : TEXT_LARGE, colour), status.text);
    } else {
        prompt(ui, row);
    }
    return (draw_rect){0};
}

/* Takes its room from the right of `row`. */
static void bar_button(ui_state *ui, draw_rect *row, button_spec spec, const char *key) {
    spec = timer_with_key(ui, spec, key);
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

static button_spec next_button(const ui_state *ui) {
    button_spec next = control_button(ui, COMMAND_SHUFFLE, BUTTON_ON_CARD);
    next.label = "Next Scramble";
    next.key[0] = '\0';
    return next;
}

/* The 2x2 and the 3x3 at one press, and the list of all. It takes its room from the left of `row`.
 */
static void size_choice(ui_state *ui, draw_rect *row) {
    static const char *const sizes[] = {"2x2", "3x3"};
    const int size = timer_of(ui->view)->real.size;
    const float small = ui->layout.phone       ? 2.0F * (FINGER_SIZE + 3)
                        : timer_is_cramped(ui) ? 72.0F
                                               : 96.0F;
    widget_segments(&ui->canvas, rect_column(*row, row->x, small), sizes, COUNT_OF(sizes),
                    (ui_element){.label = "Size",
                                 .disabled = !command_available(ui->view, COMMAND_IN_PLACE),
                                 .value = size - CUBE_MIN_SIZE,
                                 .action = place_action(TIMER_REAL_SIZE, 0)});
    button_spec list = control_size_button(ui, BUTTON_ON_CARD);
    list.label = size < BIG_CUBE_SIZE ? "4–7" : list.label;
    const draw_rect button =
        rect_column(*row, row->x + small + 4, widget_button_width(&ui->canvas, &list));
    widget_button(&ui->canvas, button, &list);
    const float left = rect_right(button) + FINGER_GAP;
    *row = rect_column(*row, left, rect_right(*row) - left);
}

/* With short labels if need be, and then as many as there is room for. Options has them all. */
static void scramble_buttons(ui_state *ui, draw_rect row) {
    static const char *const short_labels[] = {"Next", "Previous", "Type Times", "Follow"};
    button_spec buttons[] = {next_button(ui), timer_previous_button(ui, "Previous"),
                             timer_button(ui, "Type Times", TIMER_TYPE, ENTRY_TIME),
                             timer_follow_button(ui)};
    float needed = -6;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        needed += widget_button_width(&ui->canvas, &buttons[i]) + 6;
    }
    float x = row.x;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (needed > row.width) {
            buttons[i].spoken = buttons[i].spoken != NULL ? buttons[i].spoken : buttons[i].label;
            buttons[i].label = short_labels[i];
        }
        const float width = widget_button_width(&ui->canvas, &buttons[i]);
        if (i > 0 && x + width > rect_right(row)) {
            return;
        }
        widget_button(&ui->canvas, rect_column(row, x, width), &buttons[i]);
        x += width + 6;
    }
}

static void real_bar(ui_state *ui, draw_rect rect) {
    const timer_session *session = &timer_of(ui->view)->session;
    card_background(&ui->canvas, rect);
    draw_rect row =
        rect_centred(rect, rect.width - 2 * ui->layout.padding, widget_button_height(&ui->canvas));
    const bool has_keys = row.width > 1000;
    size_choice(ui, &row);
    if (session->chosen.id != 0) {
        static const char *const keys[SOLVE_BUTTONS] = {"Ctrl+1", "Ctrl+2", "Ctrl+3",
                                                        "Ctrl+Delete"};
        button_spec specs[SOLVE_BUTTONS];
        short_text names[SOLVE_BUTTONS];
        solve_buttons(ui, specs, names);
        for (int i = SOLVE_BUTTONS - 1; i >= 0; i--) {
            bar_button(ui, &row, specs[i], has_keys ? keys[i] : "");
        }
    } else if (session->deleted_count > 0) {
        bar_button(ui, &row, timer_button(ui, "Undo Delete", TIMER_UNDELETE, 0), "Ctrl+Z");
    }
    scramble_buttons(ui, row);
}

/* ---- On a phone ---- */

enum {
    LEAST_PAD = 60
}; /* a scramble that is cut off would be made wrongly, so the pad gives way */

static float phone_head(ui_state *ui, draw_rect area) {
    const draw_rect scramble = rect_row(area, timer_phone_head(ui, area) + ui->layout.gap,
                                        scramble_view_height(ui, area.width));
    scramble_view_draw(ui, scramble);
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
    draw_rect row = card_row(&card, FINGER_SIZE);
    const button_spec next = next_button(ui);
    button_spec type = timer_button(ui, "Type", TIMER_TYPE, ENTRY_TIME);
    type.spoken = "Type a time";
    size_choice(ui, &row);
    if (row.width >= widget_button_width(&ui->canvas, &next) + FINGER_GAP +
                         widget_button_width(&ui->canvas, &type)) {
        widget_button_at_right(&ui->canvas, &row, &type, FINGER_GAP);
    }
    widget_button(&ui->canvas, row, &next);
    ui->has_button[COMMAND_SHUFFLE] = ui->has_button[COMMAND_SWITCH_SIZE] = true;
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
                                             .more = timer_scramble_buttons,
                                             .least_stage = LEAST_PAD,
                                             .least_body = 20,
                                             .stage = STAGE_KEEPS_SIZE});
}

static bool has_long_scramble(const game_view *view) {
    return timer_of(view)->real.size >= 6;
}

const place_view real_timer_view = {.needs_large_stage = has_long_scramble,
                                    .cards = timer_cards,
                                    .phone = plan_phone,
                                    .bar = real_bar,
                                    .translate = timer_phone_translate,
                                    .stage = real_stage,
                                    .takes_any_key = clock_is_running,
                                    .notice_depth = TIMER_NOTICE_DEPTH};
