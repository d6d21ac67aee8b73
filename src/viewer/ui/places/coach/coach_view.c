/* The coach: a solve's review at the side, its replay along the bottom, and the session's advice.
 */
#include "core/base/array.h"
#include "core/teach/review/review_words.h"
#include "viewer/ui/places/coach/parts.h"

enum { MIN_HEIGHT_FOR_ALL = 540, LINES_HEIGHT = 116 };
enum { PHONE_BODY_HEIGHT = 350, CLOCK_WIDTH = 64, SPEED_WIDTH = 48 };

static void icon_button(ui_state *ui, draw_rect rect, icon_kind icon, button_spec spec) {
    spec.look = BUTTON_ON_CARD;
    if (widget_icon_button(&ui->canvas, rect, icon, &spec) == CONTROL_HOVERED) {
        widget_set_tip(&ui->canvas, rect, &spec);
    }
}

/* ---- The solve ---- */

static void draw_title(ui_state *ui, ui_card *card) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const float size = ui->canvas.finger ? FINGER_SIZE : 34;
    draw_rect row = card->next;
    const button_spec buttons[] = {{place_action(COACH_NEIGHBOUR, -1), "‹", .look = BUTTON_ON_CARD,
                                    .disabled = !shown->has_older, .spoken = "The solve before"},
                                   {place_action(COACH_NEIGHBOUR, 1), "›", .look = BUTTON_ON_CARD,
                                    .disabled = !shown->has_newer, .spoken = "The next solve"}};
    row.width -= size + FINGER_GAP;
    control_icon_button(ui, (draw_rect){rect_right(row) + FINGER_GAP, row.y, size, size},
                        ICON_CLOSE, action_with(COMMAND_ESCAPE, 0, 0), "Back to the Timer");
    for (size_t i = COUNT_OF(buttons); i > 0 && (shown->has_older || shown->has_newer); i--) {
        row.width -= size + FINGER_GAP;
        widget_button(&ui->canvas, (draw_rect){rect_right(row) + FINGER_GAP, row.y, size, size},
                      &buttons[i - 1]);
    }
    const float under = widget_paragraph(
        &ui->canvas, row, style_bold(TEXT_LARGE, ui->theme.text),
        shown->is_reviewed ? review_headline(&shown->solve.review, &ui->palette.names).text
                           : "Not reviewed");
    const float bottom = widget_paragraph(&ui->canvas, rect_row(row, under, 0),
                                          style_regular(12, ui->theme.muted), shown->title);
    card_row(card, fmaxf(bottom - row.y, size));
}

static void draw_review(ui_state *ui, ui_card *card) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    if (shown->source == SHOWN_NOTHING) {
        coach_nothing_yet(ui, card);
    } else if (!shown->is_reviewed) {
        card_space(card);
        card_text(card, short_text_of("%s.", short_text_capital(shown->refusal.message).text).text);
    } else if (!ui->layout.phone) {
        const bool is_tight = ui->layout.side.height < MIN_HEIGHT_FOR_ALL;
        if (!is_tight) {
            card_space(card);
        }
        coach_splits_table(ui, card, is_tight);
        coach_lines(ui, card);
    } else {
        /* The moves stay in sight of the cube, and the table stays put under them. */
        const float top = card->next.y;
        coach_lines(ui, card);
        card->next.y = fmaxf(card->next.y, top + LINES_HEIGHT);
        card_space(card);
        coach_splits_table(ui, card, false);
    }
    if (shown->is_reviewed && shown->solve.review.timed) {
        card_space(card);
        card_note(card, "The bar is faint for recognition and pauses.");
    }
}

static float review_card(ui_state *ui, draw_rect area) {
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (!ui->layout.phone && coach_of(ui->view)->shown.source != SHOWN_NOTHING) {
        draw_title(ui, &card);
    }
    draw_review(ui, &card);
    return card_end(&card);
}

/* ---- The session, and other solves ---- */

static float sources_card(ui_state *ui, draw_rect area) {
    const game_coach *coach = coach_of(ui->view);
    button_spec brings[] = {control_button(ui, COMMAND_PASTE, BUTTON_ON_CARD),
                            control_button(ui, COMMAND_OPEN_TYPING, BUTTON_ON_CARD),
                            control_button(ui, COMMAND_OPEN_FILE, BUTTON_ON_CARD)};
    static const char *const labels[COUNT_OF(brings)] = {"Paste", "Type", "Open"};
    for (size_t i = 0; i < COUNT_OF(brings); i++) {
        brings[i].label = labels[i];
        brings[i].key[0] = '\0';
    }
    ui_card card = card_begin(&ui->canvas, area, NULL);
    card_note(&card, "Review a reconstruction");
    card_buttons(&card, brings, COUNT_OF(brings));
    if (coach->session_has_moves && coach->shown.source != SHOWN_SESSION) {
        card_buttons(&card,
                     &(button_spec){place_action(COACH_SESSION, 0), "Back to Your Solves",
                                    .look = BUTTON_ON_CARD},
                     1);
    }
    if (coach->shown.is_reviewed) {
        card_buttons(
            &card,
            &(button_spec){place_action(COACH_COPY, 0), "Copy This Review", .look = BUTTON_ON_CARD},
            1);
    }
    if (coach->shown.source == SHOWN_NOTHING) {
        control_card_button(ui, &card, COMMAND_ESCAPE, "Back to the Timer");
    }
    return card_end(&card);
}

/* Any of them may be NULL. */
static float stack(ui_state *ui, draw_rect area, ui_content *const cards[], size_t count) {
    float bottom = area.y - ui->layout.gap;
    for (size_t i = 0; i < count; i++) {
        bottom =
            cards[i] != NULL ? cards[i](ui, rect_row(area, bottom + ui->layout.gap, 0)) : bottom;
    }
    return bottom;
}

static ui_content *advice_if_any(const ui_state *ui) {
    return coach_of(ui->view)->advice != ADVICE_ABSENT ? coach_advice_card : NULL;
}

static float menu_cards(ui_state *ui, draw_rect area) {
    ui_content *const cards[] = {advice_if_any(ui), sources_card};
    return stack(ui, area, cards, COUNT_OF(cards));
}

static void draw_menu(ui_state *ui, draw_rect rect) {
    const float height = control_measure(ui, menu_cards, rect.width);
    menu_cards(ui, widget_scroll_begin(&ui->canvas, rect, SCROLL_MENU, height));
    widget_scroll_end(&ui->canvas);
}

/* Where there is no menu, the steps and the advice take turns. */
static float side_cards(ui_state *ui, draw_rect area) {
    if (ui->layout.menu.width > 0) {
        return review_card(ui, area);
    }
    const game_coach *coach = coach_of(ui->view);
    const bool has_advice = coach->advice != ADVICE_ABSENT;
    ui_content *const cards[] = {
        has_advice ? coach_advice_button : NULL,
        has_advice && coach->shows_advice ? coach_advice_card : review_card, sources_card};
    return stack(ui, area, cards, COUNT_OF(cards));
}

/* ---- The replay ---- */

/* The time, or the turns as the table counts them. */
static short_text position_text(const shown_solve *shown) {
    const solve_review *review = &shown->solve.review;
    const double position = replay_position(&shown->replay, &shown->solve);
    const line_progress whole = {shown->solve.moves, review->whole.end, (int)position, false};
    return review->timed ? coach_time_text(position)
                         : short_text_of("%d / %d", line_turns_made(whole), review->whole.turns);
}

/* Takes three buttons from the left of `row`, and the speed and the clock from its right. */
static draw_rect draw_transport(ui_state *ui, draw_rect row) {
    static const char *const speeds[REPLAY_SPEEDS] = {"1×", "0.5×", "0.25×"};
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const bool playing = shown->replay.playing;
    const icon_kind icons[] = {ICON_BACK, playing ? ICON_PAUSE : ICON_PLAY, ICON_FORWARD};
    const button_spec specs[] = {
        {.action = place_action(COACH_NUDGE, -1), "One move back", "←"},
        {.action = place_action(COACH_PLAY, 0), playing ? "Pause" : "Replay", "Space"},
        {.action = place_action(COACH_NUDGE, 1), "One move on", "→"}};
    for (size_t i = 0; i < COUNT_OF(icons); i++) {
        icon_button(ui, rect_column(row, row.x, row.height), icons[i], specs[i]);
        row =
            rect_column(row, row.x + row.height + FINGER_GAP, row.width - row.height - FINGER_GAP);
    }
    row.width -= SPEED_WIDTH + FINGER_GAP;
    widget_button(
        &ui->canvas, rect_column(row, rect_right(row) + FINGER_GAP, SPEED_WIDTH),
        &(button_spec){place_action(COACH_SPEED, 0), speeds[shown->replay.speed],
                       .look = BUTTON_ON_CARD,
                       .spoken = short_text_of("Speed, %s", speeds[shown->replay.speed]).text});
    row.width -= CLOCK_WIDTH;
    canvas_label(&ui->canvas, rect_column(row, rect_right(row), CLOCK_WIDTH - 4), 1,
                 style_regular(TEXT_BODY, ui->theme.muted), position_text(shown).text);
    return rect_column(row, row.x + FINGER_GAP, row.width - FINGER_GAP);
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    card_background(&ui->canvas, rect);
    if (!coach_of(ui->view)->shown.is_reviewed) {
        canvas_label(&ui->canvas, rect_inset(rect, 14), 0,
                     style_regular(TEXT_BODY, ui->theme.faint),
                     "A solve's splits and its replay appear here.");
        return;
    }
    const float margin = ui->layout.compact ? 7 : 14;
    const draw_rect rest = draw_transport(
        ui, rect_centred(rect, rect.width - 2 * margin, ui->layout.compact ? 32 : 40));
    coach_splits_bar(ui, rect_column(rect, rest.x, rest.width));
}

/* ---- On a phone ---- */

static float phone_head(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    draw_title(ui, &card);
    return card.next.y;
}

static float phone_foot(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    card_space(&card);
    coach_splits_bar(ui, card_row(&card, FINGER_SIZE));
    draw_transport(ui, card_row(&card, FINGER_SIZE));
    return card.next.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    const shown_solve *shown = &coach_of(ui->view)->shown;
    const bool has_cube = shown->is_reviewed && !coach_of(ui->view)->shows_advice;
    return (phone_plan){.head = shown->source != SHOWN_NOTHING ? phone_head : NULL,
                        .body = side_cards,
                        .foot = has_cube ? phone_foot : NULL,
                        .page = 2 * (int)shown->source + has_cube,
                        .stage = has_cube ? STAGE_YIELDS : STAGE_ABSENT,
                        .least_body = PHONE_BODY_HEIGHT,
                        .is_steady = true};
}

const place_view coach_view = {.cards = side_cards,
                               .menu = draw_menu,
                               .bar = draw_bar,
                               .phone = plan_phone,
                               .stage = coach_stage,
                               .layout = {.wide_side = true, .has_menu = true}};
