/* A drill on screen: the clock, the top from above, help, and then the verdict and the answer. */
#include "core/base/array.h"
#include "core/text/move_words.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/ui/diagram_widget.h"
#include "viewer/ui/panels/panels.h"
#include "viewer/ui/places/train/drill_cards.h"
#include "viewer/ui/spoken.h"

enum { MIN_HEIGHT_FOR_TURNS = 540, MIN_HEIGHT_FOR_TIMELINE = 600 };

/* ---- During a try ---- */

static short_text task_of(const ui_state *ui) {
    const train_drill *drill = drill_of(ui);
    const char *const *names = ui->palette.names.of;
    const char *top = names[face_opposite((cube_face)drill->bottom)];
    const int length = drill->question.answer.count;
    if (level_of(ui->view->cube, drill->bottom) == LEVEL_ALL_BUT_A_TURN) {
        return short_text_of("Turn the top to finish.");
    }
    switch (level_after(drill->question.which)) {
    case LEVEL_CROSS:
        return short_text_of("Make the %s cross in %d %s. Plan it all before the first.",
                             names[drill->bottom], length, length == 1 ? "move" : "moves");
    case LEVEL_F2L:
        return drill->topic == TRAIN_F2L
                   ? short_text_of("Put the last pair into its slot.")
                   : short_text_of("Put all %d pairs in. While one goes in, look for the next.",
                                   train_case_size(drill->question.which));
    case LEVEL_TOP_CROSS:
        return short_text_of("Make a %s cross on top.", top);
    case LEVEL_TOP_FACE:
        return short_text_of("Make the top all %s.", top);
    case LEVEL_TOP_CORNERS:
        return short_text_of("Make the two top corners match on every side.");
    default:
        return short_text_of("Solve the cube.");
    }
}

/* The top alone will not do where the pieces may be underneath or in a slot at the back. */
static bool shows_net(const train_drill *drill) {
    return topic_has_sizes(drill->topic) || drill->question.to_slot.turns != 0;
}

/* A hand would tilt a real cube to see the stickers at the back. */
static void draw_hidden_sides(ui_state *ui, draw_rect area) {
    const train_drill *drill = drill_of(ui);
    const cube_state *cube = ui->view->cube;
    const train_case which = drill->question.which;
    const sticker_set idle = level_after(which) > LEVEL_F2L
                                 ? level_idle_stickers(which, cube, drill->bottom)
                                 : (sticker_set){0};
    const diagram_style style = {.view = shows_net(drill) ? RUBIK_VIEW_NET : RUBIK_VIEW_TOP,
                                 .coloured = sticker_set_without(sticker_set_all(3), idle)};
    diagram_draw(ui, area, cube, &style, (sticker_set){0});
}

static void draw_help(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    const case_algorithm *answer = &drill->lead.answer;
    const short_text clue =
        drill->topic == TRAIN_CROSS
            ? short_text_of("A shortest cross starts with %s.", text_move(answer->moves[0]).text)
        : drill->topic == TRAIN_WHOLE_F2L
            ? short_text_of(answer->solves != NULL ? "The %s pair can go in next."
                                                   : "Clear the %s slot first.",
                            drill_pair_name(ui, &drill->lead_step).text)
            : short_text_of("It is %s.", train_case_title(drill->question.which).text);
    card_paragraph(card, style_regular(TEXT_BODY, ui->theme.accent_text), clue.text);
    if (drill->now.help == HELP_MOVES) {
        const short_text text = topic_has_sizes(drill->topic)
                                    ? notation_plain(answer->moves, (size_t)answer->count)
                                    : drill->answer_text;
        train_moves(ui, card, answer, text.text, SIZE_MAX);
    }
}

static void draw_question(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    const float height = ui->layout.compact ? 104.0F : shows_net(drill) ? 210.0F : 170.0F;
    const float width = fminf((shows_net(drill) ? 1.35F : 1) * height, card->next.width / 2);
    const bool is_beside = ui->layout.phone || ui->layout.tall;
    const draw_rect frame = rect_row(card->next, card->next.y, height);
    draw_hidden_sides(ui, is_beside ? rect_column(frame, frame.x, width) : frame);
    ui_card words = card_without_edges(
        &ui->canvas, is_beside ? rect_column(frame, frame.x + width + 8, frame.width - width - 8)
                               : rect_row(frame, rect_bottom(frame), 0));
    card_space(&words);
    if (drill->now.help == HELP_NONE ||
        level_of(ui->view->cube, drill->bottom) == LEVEL_ALL_BUT_A_TURN) {
        card_text(&words, task_of(ui).text);
        if (!drill->is_counted) {
            card_note(&words, "Help counts as a miss.");
        }
    } else {
        draw_help(ui, &words);
    }
    card->next.y = fmaxf(rect_bottom(frame), words.next.y);
}

/* ---- After it ---- */

static const char *outcome_of(const train_drill *drill) {
    const drill_try *now = &drill->now;
    const bool is_too_long = drill->topic == TRAIN_CROSS && now->is_finished && !now->succeeded;
    if (!now->succeeded) {
        return is_too_long ? "Not the shortest" : "Missed";
    }
    return now->is_repeat           ? "Solved. A second go does not count"
           : now->help != HELP_NONE ? "Solved with help, which counts as a miss"
           : now->is_best           ? "Solved, and your best for this case!"
                                    : "Solved";
}

static void draw_verdict(ui_state *ui, ui_card *card) {
    const train_drill *drill = drill_of(ui);
    const drill_try *now = &drill->now;
    const float top = card->next.y;
    card->next.y = canvas_paragraph(
        &ui->canvas, card->next,
        style_bold(TEXT_LARGE, !now->succeeded                            ? ui->theme.bad
                               : now->is_repeat || now->help != HELP_NONE ? ui->theme.text
                                                                          : ui->theme.good),
        outcome_of(drill));
    canvas_describe_as(&ui->canvas, rect_row(card->next, top, card->next.y - top), ROLE_STATUS,
                       outcome_of(drill));
    if (now->verdict.text[0] != '\0') {
        card_text(card, now->verdict.text);
    }
    if (now->is_finished && now->has_turned) {
        const uint32_t all = drill_ms(drill, now->ended_at);
        const uint32_t looking = (uint32_t)fmin(round(now->first_turn_at - now->started_at), all);
        card_note(card, short_text_of("%s %s, turning %s",
                                      topic_has_sizes(drill->topic) ? "Planning" : "Recognition",
                                      train_seconds(looking).text,
                                      train_seconds(all / 10 * 10 - looking / 10 * 10).text)
                            .text);
    }
}

/* ---- The whole ---- */

/* For a finger, which has no keys. */
static void turn_buttons(ui_state *ui, ui_card *card) {
    static const cube_face faces[FACE_COUNT] = {FACE_L, FACE_U, FACE_R, FACE_F, FACE_D, FACE_B};
    enum { GAP = 3 };
    const int across = card->next.width >= 6 * (FINGER_SIZE + GAP) ? 6 : 4;
    const float pitch = (card->next.width + GAP) / (float)across;
    draw_rect row = {0};
    for (int i = 0; i < 2 * FACE_COUNT; i++) {
        const int turns = i % 2 == 0 ? 1 : 3;
        const cube_move move = move_face(3, faces[i / 2], turns);
        const move_name name = text_move(move);
        const short_text spoken = spoken_move(move);
        if (i % across == 0) {
            card->next.y += GAP;
            row = card_row(card, FINGER_SIZE);
        }
        widget_button(&ui->canvas,
                      rect_column(row, row.x + pitch * (float)(i % across), pitch - GAP),
                      &(button_spec){.action = action_with(COMMAND_TURN, (int)faces[i / 2], turns),
                                     .label = name.text,
                                     .look = BUTTON_ON_CARD,
                                     .spoken = spoken.text});
    }
}

/* Elsewhere they would leave the cube too small, and are among the words. */
static bool has_turns_in_foot(const ui_state *ui) {
    return ui->layout.tall && ui->layout.content.height >= MIN_HEIGHT_FOR_TURNS;
}

static float draw_body(ui_state *ui, draw_rect area) {
    const train_drill *drill = drill_of(ui);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (drill->now.phase == DRILL_OVER) {
        draw_verdict(ui, &card);
        drill_answers(ui, &card);
    } else if (drill_is_under_way(drill)) {
        draw_question(ui, &card);
        if (ui->layout.phone && !has_turns_in_foot(ui)) {
            turn_buttons(ui, &card);
        }
    } else {
        card_text(&card, drill->now.phase == DRILL_FAILED ? "No scramble could be made."
                                                          : "Making a scramble…");
    }
    if (!ui->layout.phone || !drill_is_under_way(drill)) {
        drill_tally_rows(ui, &card);
    }
    return card.next.y;
}

static float draw_foot(ui_state *ui, draw_rect area) {
    const train_drill *drill = drill_of(ui);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (ui->layout.phone && drill_is_under_way(drill) && has_turns_in_foot(ui)) {
        turn_buttons(ui, &card);
    } else if (ui->layout.phone && ui->layout.content.height >= MIN_HEIGHT_FOR_TIMELINE) {
        timeline_row(ui, &card);
    }
    button_spec buttons[] = {
        train_button("Again", ui->layout.compact ? "" : "Backspace", DRILL_AGAIN, 0),
        train_button("Show me", "Enter", DRILL_PLAY, drill->shown < 0 ? 0 : drill->shown),
        train_main_button("Next", "Space", DRILL_NEXT, 0)};
    if (drill_is_under_way(drill)) {
        buttons[1] = train_button("Give up", "Enter", DRILL_GIVE_UP, 0);
        buttons[2] = control_button(ui, COMMAND_HINT, BUTTON_ON_CARD);
        buttons[2].label = drill->now.help == HELP_CLUE ? "More help" : "Help";
    }
    buttons[0].disabled = buttons[1].disabled = drill->now.phase < DRILL_READY;
    card_buttons(&card, buttons, ui->layout.phone ? 3 : 2);
    if (!ui->layout.phone) {
        card_buttons_of_height(&card, &buttons[2], 1, ui->layout.compact ? 32 : 44);
    }
    return card.next.y;
}

static float phone_head(ui_state *ui, draw_rect area) {
    return drill_head(ui, area, true);
}

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    if (ui->layout.phone) {
        return rect;
    }
    const float top = drill_head(ui, rect, ui->layout.compact);
    if (!ui->layout.compact) {
        drill_clock(ui, rect_column(rect_row(rect, rect.y, 48), rect_right(rect) - 160, 160), 40,
                    ui->theme.text);
    }
    return rect_row(rect, top, fmaxf(rect_bottom(rect) - top, 0));
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    if (train_page_has_changed(ui, drill_page(ui))) {
        ui->canvas.scrolls[SCROLL_CARDS].offset = 0;
    }
    train_panel(ui, rect, draw_body, draw_foot);
}

static phone_plan plan_phone(const ui_state *ui) {
    const bool is_over = drill_of(ui)->now.phase == DRILL_OVER;
    return (phone_plan){.head = phone_head,
                        .body = draw_body,
                        .foot = draw_foot,
                        .page = drill_page(ui),
                        .least_body = is_over ? 0.36F * ui->layout.content.height : 124,
                        .is_steady = true};
}

const place_view drill_view = {
    .panel = draw_panel, .phone = plan_phone, .stage = draw_stage, .layout = {.bar = BAR_IF_ROOMY}};
