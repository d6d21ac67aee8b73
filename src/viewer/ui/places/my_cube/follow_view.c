/* Follow: one move in large words, how to hold the cube, and a face to compare with. */
#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/ui/places/my_cube/move_card.h"

static void explain_move(ui_state *ui, ui_card *card, cube_move move) {
    const game_timeline *timeline = &ui->view->timeline;
    const short_text count = short_text_of("Move %zu of %zu", timeline->made + 1, timeline->count);
    move_card_progress(ui, card, count.text, move);
    move_card_words(ui, card, move, NULL);
    move_card_hold(ui, card);
    move_card_comparison(ui, card, move);
}

static void celebrate(ui_state *ui, ui_card *card) {
    const bool was_solved = ui->view->board->history.record.line.count == 1;
    card_paragraph(card, style_bold(ui->layout.compact ? 22 : 34, ui->theme.good),
                   was_solved ? "It is solved already!" : "You solved it!");
    card_space(card);
    parts_sentence(ui, card, ui->theme.text,
                   "Would you like to do it by yourself next time? The tutor explains each step, "
                   "on your own cube.");
}

static float draw_body(ui_state *ui, draw_rect area) {
    const cube_move move = follow_move(ui->view);
    ui_card card = parts_column(ui, area);
    if (move.turns != 0) {
        explain_move(ui, &card, move);
    } else if (follow_of(ui->view)->is_mixing) {
        parts_title(ui, &card, "First, mix it up");
        parts_sentence(ui, &card, ui->theme.text,
                       "Make twenty turns or so, of all sides. Then you will show it again.");
    } else if (!follow_is_under_way(ui->view)) {
        celebrate(ui, &card);
    } else {
        parts_title(ui, &card,
                    follow_of(ui->view)->failed ? "No moves were found"
                                                : "Working out your moves…");
        move_card_hold(ui, &card);
    }
    return card.next.y;
}

/* ---- The buttons ---- */

/* Nothing that leaves Follow lies where Next was, as a click too many is likely. */
static float draw_footer(ui_state *ui, draw_rect area) {
    const bool solved = !follow_is_under_way(ui->view);
    const bool has_moves = ui->view->timeline.count > 0;
    ui_card card = parts_column(ui, area);
    if (follow_of(ui->view)->is_mixing) {
        const button_spec not_now = parts_button("Not now", "", FOLLOW_MIX, 0);
        parts_large_button(ui, &card, parts_button("It is mixed up", "", FOLLOW_SCAN, 1));
        card_buttons(&card, &not_now, 1);
        return card.next.y;
    }
    if (solved) {
        const button_spec on_screen = parts_button("Teach me on the screen", "", FOLLOW_TEACH, 0);
        parts_large_button(ui, &card, parts_button("Teach me on my cube", "", FOLLOW_MIX, 1));
        card_buttons(&card, &on_screen, 1);
    }
    if (!solved || has_moves) {
        move_card_buttons(ui, &card, FOLLOW_BACK, FOLLOW_NEXT);
    }
    button_spec different = parts_button("My cube looks different", "", FOLLOW_DIFFERENT, 0);
    different.disabled = !has_moves && !solved;
    card_buttons(&card, &different, 1);
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, STEP_FOLLOW, draw_body, draw_footer);
}

/* ---- Round the cube ---- */

/* What a slip was goes above the cube, and the lesser buttons under it. */
static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    const char *news = follow_of(ui->view)->news.text;
    const bool speaks = ui_setting(ui, SETTING_READ_ALOUD) != 0;
    if (news[0] != '\0') {
        ui_card card = card_begin(&ui->canvas, rect, NULL);
        parts_sentence(ui, &card, ui->theme.good, news);
        if (follow_is_under_way(ui->view)) { /* it has just been turned about, to be looked at */
            card_paragraph(&card,
                           style_bold(ui->layout.compact ? TEXT_BODY : TEXT_LARGE, ui->theme.text),
                           words_for_holding(ui->view->cube, &ui->palette.names).text);
        }
        const float bottom = card_end(&card);
        rect = rect_row(rect, bottom, rect_bottom(rect) - bottom);
    }
    button_spec buttons[] = {
        parts_button("New cube", "", FOLLOW_SCAN, 0),
        parts_button(speaks ? "Stop reading" : "Read aloud", "", FOLLOW_READ_ALOUD, 0)};
    rect.height -= widget_button_height(&ui->canvas);
    draw_rect row = rect_row(rect, rect_bottom(rect), widget_button_height(&ui->canvas));
    buttons[0].look = buttons[1].look = BUTTON_PLAIN;
    widget_button_at_right(&ui->canvas, &row, &buttons[1], 0);
    row.width = widget_button_width(&ui->canvas, &buttons[0]);
    widget_button(&ui->canvas, row, &buttons[0]);
    return rect;
}

/* All the moves, for whoever can read them. */
static void draw_bar(ui_state *ui, draw_rect rect) {
    const game_timeline *timeline = &ui->view->timeline;
    const draw_rect row = rect_inset(rect, 14);
    const float pitch = fminf(row.width / fmaxf((float)timeline->count, 1), 52);
    card_background(&ui->canvas, rect);
    for (size_t i = 0; i < timeline->count; i++) {
        const draw_rect chip =
            rect_centred(rect_column(row, row.x + (float)i * pitch, pitch), pitch - 4, 36);
        if (i == timeline->made) {
            canvas_box(&ui->canvas, chip, BUTTON_RADIUS, ui->theme.accent);
        }
        const draw_colour colour = i == timeline->made  ? ui->theme.on_accent
                                   : i < timeline->made ? ui->theme.faint
                                                        : ui->theme.text;
        canvas_label(&ui->canvas, chip, 0.5F, style_regular(TEXT_LARGE, colour),
                     text_move(timeline_move(timeline, i)).text);
    }
}

const place_view follow_view = {.panel = draw_panel,
                                .bar = draw_bar,
                                .stage = draw_stage,
                                .is_never_flat = true,
                                .fills_stage = true,
                                .layout = {.wide_side = true, .bar = BAR_IF_ROOMY}};
