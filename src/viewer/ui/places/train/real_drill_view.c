/* A drill on a real cube: the scramble and the clock, and then the answer on the cube. */
#include "core/base/array.h"
#include "core/cube/pieces.h"
#include "core/text/move_words.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/ui/diagram_widget.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/timer/clock.h"
#include "viewer/ui/places/train/drill_cards.h"
#include "viewer/ui/spoken.h"

enum { MIN_HEIGHT_FOR_TIMELINE = 600, LEAST_PAD = 96 };

static drill_phase phase_of(const game_view *view) {
    return train_of(view)->drill.now.phase;
}

static bool is_running(const game_view *view) {
    return phase_of(view) == DRILL_TURNING;
}

static bool has_time(const ui_state *ui) {
    return phase_of(ui->view) == DRILL_OVER && drill_of(ui)->now.help == HELP_NONE;
}

/* ---- Before and during a try ---- */

/* It stands over the scramble, as the Timer's is made with white on top. Returns its bottom. */
static float draw_holding(ui_state *ui, draw_rect area) {
    static const struct {
        cube_face face;
        const char *words;
    } sides[] = {{FACE_U, "on top"}, {FACE_F, "in front"}};
    const cube_state fresh = cube_fresh(3);
    const cube_state held = level_paint(&fresh, drill_of(ui)->bottom);
    const bool is_narrow = area.width < 560;
    const text_style style = style_bold(is_narrow ? TEXT_BODY : 22, ui->theme.text);
    const draw_rect band = rect_centred(rect_row(area, area.y, is_narrow ? 32 : 48),
                                        fminf(area.width, 560), is_narrow ? 32 : 48);
    const float swatch = 0.6F * band.height;
    canvas_box(&ui->canvas, band, BUTTON_RADIUS, colour_faded(ui->theme.accent, 0.28F));
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const int value = held.stickers[centre_sticker(sides[i].face)];
        const short_text words = short_text_capital(
            short_text_of("%s %s", ui->palette.names.of[value], sides[i].words).text);
        const draw_rect half =
            rect_column(band, band.x + band.width / 2 * (float)i, band.width / 2);
        const float width =
            fminf(swatch + 8 + canvas_width(&ui->canvas, style, words.text), half.width);
        const draw_rect rect = rect_centred(half, width, swatch);
        net_draw_sticker(ui, rect_column(rect, rect.x, swatch), value);
        widget_text(&ui->canvas,
                    rect_column(half, rect.x + swatch + 6, rect_right(half) - rect.x - swatch - 6),
                    0, style, words.text);
    }
    return rect_bottom(band);
}

/* A scramble gives its case on any cube that has that case's set done. */
static short_text how_to_start(const ui_state *ui) {
    const train_drill *drill = drill_of(ui);
    const case_set set = topic_info_of(drill->topic)->set;
    return short_text_of("Start with %s solved, and mix it with %s at the bottom. It should then "
                         "match the picture%s.",
                         set == CASES_PLL              ? "the whole cube"
                         : set == CASES_OLL            ? "two layers and the top face"
                         : drill->topic == TRAIN_CROSS ? "the cross"
                                                       : "two layers",
                         ui->palette.names.of[drill->bottom],
                         drill->topic == TRAIN_PLL ? "" : ", but for the grey");
}

static void draw_start(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    const cube_state *cube = &drill->question.start;
    const bool is_beside = ui->layout.phone || ui->layout.tall;
    const float width = is_beside ? fminf(0.5F * card->next.width, 190) : card->next.width;
    const draw_rect frame = {card->next.x, card->next.y, width, floorf(0.78F * width)};
    ui_card words =
        card_without_edges(&ui->canvas, is_beside ? rect_column(frame, rect_right(frame) + 8,
                                                                card->next.width - width - 8)
                                                  : rect_row(frame, rect_bottom(frame), 0));
    if (drill->now.phase >= DRILL_READY) {
        const sticker_set idle = level_idle_stickers(drill->question.which, cube, drill->bottom);
        const diagram_style style = {.view = RUBIK_VIEW_NET,
                                     .coloured = sticker_set_without(sticker_set_all(3), idle)};
        diagram_draw(ui, frame, cube, &style, (sticker_set){0});
    }
    if (topic_has_sizes(drill->topic)) {
        card_paragraph(&words, style_bold(TEXT_LARGE, ui->theme.text),
                       train_case_title(drill->question.which).text);
    }
    (ui->layout.phone ? card_note : card_text)(&words, how_to_start(ui).text);
    card->next.y = fmaxf(rect_bottom(frame), words.next.y);
}

/* In even columns, which are easier to follow than a line. */
static float draw_scramble(ui_state *ui, draw_rect area) {
    enum { MOST_MOVES = 24 };
    const train_drill *drill = drill_of(ui);
    area.y = draw_holding(ui, area) + ui->layout.gap / 2;
    const int columns = area.width < 560 ? 8 : 12;
    const int count = drill->now.phase == DRILL_READY ? drill->scramble.length : 0;
    const int rows = ((count > MOST_MOVES ? count : MOST_MOVES) + columns - 1) / columns;
    const float pitch = fminf(area.width / (float)columns, 72);
    const float size = floorf(pitch / 2.1F);
    const draw_rect all = rect_row(area, area.y, 1.4F * size * (float)rows);
    const float left = rect_middle(area).x - pitch * (float)columns / 2 + 0.3F * size;
    short_text words = {"Scramble:"};
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        const cube_move move = drill->scramble.moves[i];
        canvas_text(&ui->canvas,
                    (draw_point){left + pitch * (float)(i % columns),
                                 area.y + 1.4F * size * ((float)row + 0.5F)},
                    style_bold(size, ui->theme.text), text_move(move).text);
        short_text_add(&words, "%s %s", i > 0 ? "," : "", spoken_notation(move).text);
    }
    if (count > 0) {
        canvas_describe_as(&ui->canvas, all, ROLE_TEXT, words.text);
    } else {
        widget_text(&ui->canvas, all, 0.5F, style_regular(TEXT_BODY, ui->theme.muted),
                    drill->now.phase == DRILL_FAILED ? "No scramble could be made"
                                                     : "Making a scramble…");
    }
    return rect_bottom(all);
}

/* In a roomy window the pad takes no pointer, since a click that only wakes the window must not
 * stop the clock. */
static void add_pad(ui_state *ui, draw_rect rect) {
    const ui_action action = action_with(COMMAND_PAD, 0, PAD_USED);
    rect = !ui->layout.phone ? (draw_rect){0} : is_running(ui->view) ? ui->layout.window : rect;
    canvas_add_hit(&ui->canvas, rect, (ui_hit){.kind = HIT_PAD, .action = action});
    canvas_describe(
        &ui->canvas, rect,
        (ui_element){.label = is_running(ui->view) ? "Stop the clock" : "Start the clock",
                     .disabled = phase_of(ui->view) < DRILL_READY,
                     .action = action});
}

static void draw_prompt(ui_state *ui, draw_rect row, bool is_set) {
    if (ui->layout.phone) {
        canvas_label(&ui->canvas, row, 0.5F, style_regular(TEXT_BODY, ui->theme.muted),
                     is_running(ui->view)
                         ? short_text_of("%s anywhere to stop", ui_capital_verb(ui)).text
                     : is_set ? "Let go to start"
                              : "Hold here until it is green");
    } else if (is_running(ui->view)) {
        clock_prompt(ui, row, "Press", "any key", "to stop");
    } else {
        clock_prompt(ui, row, is_set ? "Let go of" : "Hold", "Space",
                     is_set ? "to start" : "until it is green");
    }
}

static void draw_pad(ui_state *ui, draw_rect rect) {
    enum { LINE = 26 };
    const ui_theme *theme = &ui->theme;
    const drill_pad *pad = &train_of(ui->view)->pad;
    const bool is_set = train_pad_is_set(pad, ui->view->now);
    const float size = floorf(fminf(fminf(0.4F * rect.height, 0.22F * rect.width), 130));
    if (ui->layout.phone) {
        canvas_box(&ui->canvas, rect, CARD_RADIUS,
                   is_set         ? theme->good_fill
                   : pad->is_held ? theme->bad_fill
                                  : theme->card);
    }
    add_pad(ui, rect);
    ui_card card = card_without_edges(&ui->canvas, rect_centred(rect, rect.width, size + LINE));
    drill_clock(ui, card_row(&card, size), size,
                is_set                 ? theme->good
                : pad->is_held         ? theme->bad
                : is_running(ui->view) ? theme->text
                                       : theme->faint);
    draw_prompt(ui, card_row(&card, LINE), is_set);
}

/* ---- The words and the buttons ---- */

static float draw_body(ui_state *ui, draw_rect area) {
    const train_drill *drill = drill_of(ui);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (drill->now.phase != DRILL_OVER) {
        draw_start(ui, &card);
    } else {
        const char *question = drill->is_counted ? "Seeing the answer first counts as a miss."
                               : drill->topic == TRAIN_CROSS     ? "Was yours as short?"
                               : drill->topic == TRAIN_WHOLE_F2L ? "Are all the pairs in?"
                                                                 : "Did you solve it?";
        card_paragraph(&card, style_bold(TEXT_LARGE, ui->theme.text), question);
        drill_answers(ui, &card);
    }
    drill_tally_rows(ui, &card);
    return card.next.y;
}

static void judging_buttons(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    const button_spec buttons[] = {
        train_button("Show me", "Enter", DRILL_PLAY, drill->shown),
        train_button("Missed", ui->layout.compact ? "" : "Backspace", DRILL_MISSED, 0),
        train_main_button(drill->is_counted ? "Next" : "Got it", "Space", DRILL_GOT_IT, 0)};
    if (ui->layout.phone && ui->layout.content.height >= MIN_HEIGHT_FOR_TIMELINE) {
        timeline_row(ui, card);
    }
    card_buttons(card, buttons, drill->is_counted ? 1 : 2);
    card_buttons_of_height(card, &buttons[2], 1, ui->layout.compact && !ui->layout.phone ? 32 : 44);
}

static float draw_foot(ui_state *ui, draw_rect area) {
    const drill_phase phase = phase_of(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (phase == DRILL_OVER) {
        judging_buttons(ui, &card);
        return card.next.y;
    }
    button_spec buttons[] = {train_button("Mix with arrows", "f", DRILL_FOLLOW_SCRAMBLE, 0),
                             train_button("Answer", "Enter", DRILL_GIVE_UP, 0),
                             train_button("Skip", "s", DRILL_NEXT, 0)};
    buttons[0].disabled = buttons[1].disabled = phase != DRILL_READY;
    buttons[2].disabled = phase == DRILL_TURNING;
    if (ui->layout.phone) {
        card_buttons(&card, buttons, COUNT_OF(buttons));
    } else {
        card_buttons(&card, buttons, 1);
        card_buttons(&card, buttons + 1, 2);
    }
    return card.next.y;
}

/* ---- The whole ---- */

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    const drill_phase phase = phase_of(ui->view);
    if (!ui->layout.phone && phase != DRILL_TURNING) {
        float top = drill_head(ui, rect, has_time(ui));
        if (phase != DRILL_OVER) {
            top = draw_scramble(ui, rect_row(rect, top + 0.04F * rect.height, 0));
        }
        rect = rect_row(rect, top, fmaxf(rect_bottom(rect) - top, 0));
    }
    if (phase == DRILL_OVER) {
        return rect;
    }
    draw_pad(ui, rect);
    return (draw_rect){0};
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    if (train_page_has_changed(ui, drill_page(ui))) {
        ui->canvas.scrolls[SCROLL_CARDS].offset = 0;
    }
    train_panel(ui, rect, draw_body, draw_foot);
}

static float phone_head(ui_state *ui, draw_rect area) {
    const bool is_over = phase_of(ui->view) == DRILL_OVER;
    const float bottom = drill_head(ui, area, has_time(ui));
    return is_over ? bottom : draw_scramble(ui, rect_row(area, bottom + ui->layout.gap, 0));
}

static phone_plan plan_phone(const ui_state *ui) {
    const drill_phase phase = phase_of(ui->view);
    if (phase == DRILL_TURNING) {
        return (phone_plan){.stage = STAGE_ALONE};
    }
    return (phone_plan){.head = phone_head,
                        .body = draw_body,
                        .foot = draw_foot,
                        .page = drill_page(ui),
                        .stage = phase == DRILL_OVER ? STAGE_YIELDS : STAGE_KEEPS_SIZE,
                        .least_stage = phase == DRILL_OVER ? 0 : LEAST_PAD,
                        .least_body =
                            (phase == DRILL_OVER ? 0.3F : 0.2F) * ui->layout.content.height,
                        .is_steady = true};
}

static const place_view answer_view = {
    .panel = draw_panel, .phone = plan_phone, .stage = draw_stage, .layout = {.bar = BAR_IF_ROOMY}};

static const place_view *variant(const game_view *view) {
    return phase_of(view) == DRILL_OVER ? &answer_view : NULL;
}

/* Notices lie under the clock, since one over the scramble could hide a prime. */
const place_view real_drill_view = {.variant = variant,
                                    .panel = draw_panel,
                                    .phone = plan_phone,
                                    .stage = draw_stage,
                                    .takes_any_key = is_running,
                                    .notice_depth = 0.8F,
                                    .layout = {.bar = BAR_NEVER}};
