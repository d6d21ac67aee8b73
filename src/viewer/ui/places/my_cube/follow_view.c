/* Follow: one move in large words, how to hold the cube, and a face to compare with. */
#include "core/base/array.h"
#include "core/cube/pieces.h"
#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/my_cube/parts.h"

#include <string.h>

enum { MIN_HEIGHT_FOR_LARGE = 620, MIN_HEIGHT_FOR_ROOMY = 570, MIN_HEIGHT_FOR_DETAIL = 330 };
enum { MIN_WIDTH_FOR_A_LINE = 350 };

static bool is_large(const ui_state *ui) {
    return !ui->layout.compact && ui->layout.side.height >= MIN_HEIGHT_FOR_LARGE;
}

static bool is_tight(const ui_state *ui) {
    return ui->layout.compact || ui->layout.side.height < MIN_HEIGHT_FOR_ROOMY;
}

static bool is_tiny(const ui_state *ui) {
    return ui->layout.side.height < MIN_HEIGHT_FOR_DETAIL;
}

static const uint8_t *face_stickers(const cube_state *cube, cube_face face) {
    return &cube->stickers[sticker_index(cube->size, face, 0, 0)];
}

/* ---- The move ---- */

static void draw_progress(ui_state *ui, ui_card *card, cube_move move) {
    const game_timeline *timeline = &ui->view->timeline;
    const bool compact = is_tight(ui);
    const short_text count = short_text_of("Move %zu of %zu", timeline->made + 1, timeline->count);
    const draw_rect row = card_row(card, compact ? 20 : 30);
    canvas_label(&ui->canvas, row, 0, style_bold(compact ? TEXT_BODY : 21, ui->theme.text),
                 count.text);
    canvas_label(&ui->canvas, row, 1, style_regular(TEXT_SMALL, ui->theme.muted),
                 text_move(move).text);
    card->next.y += compact ? 2 : 8;
    widget_progress_bar(&ui->canvas, card_row(card, 5),
                        (float)timeline->made / (float)timeline->count);
    card_space(card);
}

/* The colour's name has a sticker before it, inside its brackets. */
static void draw_sentence(ui_state *ui, ui_card *card, const turn_words *words) {
    const float size = is_large(ui) ? 30 : is_tiny(ui) ? 15 : ui->layout.compact ? 19 : 24;
    const text_style style = style_bold(size, ui->theme.text);
    const float line = roundf(1.25F * size);
    const float sticker = roundf(0.78F * size);
    draw_point at = {card->next.x, card->next.y + line / 2};
    for (const char *word = words->turn.text; *word != '\0'; word += *word == ' ') {
        const bool is_colour = *word == '(';
        size_t length = is_colour ? strcspn(word, ")") + 1 : strcspn(word, " ");
        const float width =
            canvas_width_of(&ui->canvas, style, word, length) + (is_colour ? sticker + 6 : 0);
        if (at.x > card->next.x && at.x + width > rect_right(card->next)) {
            at = (draw_point){card->next.x, at.y + line};
        }
        if (is_colour) {
            at.x = canvas_text_of(&ui->canvas, at, style, word++, 1) + 1;
            net_draw_sticker(ui, (draw_rect){at.x, at.y - sticker / 2, sticker, sticker},
                             words->centre);
            at.x += sticker + 5;
            length--;
        }
        at.x = canvas_text_of(&ui->canvas, at, style, word, length) + 0.27F * size;
        word += length;
    }
    card->next.y = at.y + line / 2;
}

/* ---- How to hold it, and what to compare ---- */

/* Takes a box of this height from the card, and returns what is inside it. */
static draw_rect inset_box(ui_state *ui, ui_card *card, float height) {
    const float padding = is_tight(ui) ? 5 : 11;
    card_space(card);
    const draw_rect box = card_row(card, height + 2 * padding);
    canvas_box(&ui->canvas, box, BUTTON_RADIUS, ui->theme.inset);
    return rect_inset(box, padding);
}

static void hold_by_centres(ui_state *ui, ui_card *card) {
    const cube_state *cube = ui->view->cube;
    const float line = is_tight(ui) ? 18 : 24;
    const float heading = is_tight(ui) ? 0 : 18;
    const bool in_a_line = card->next.width >= MIN_WIDTH_FOR_A_LINE;
    const draw_rect box = inset_box(ui, card, heading + (in_a_line ? line : 2 * line));
    if (heading > 0) {
        widget_heading(&ui->canvas, rect_row(box, box.y, 14), "KEEP HOLDING THE CENTRES");
    }
    draw_point at = {box.x, box.y + heading + line / 2};
    const float end = parts_colour(ui, at, cube->stickers[centre_sticker(FACE_F)],
                                   heading > 0 ? " towards you" : " centre towards you");
    at = in_a_line ? (draw_point){end + 14, at.y} : (draw_point){at.x, at.y + line};
    parts_colour(ui, at, cube->stickers[centre_sticker(FACE_U)], " on top");
}

/* A face with its words at its left. */
static void labelled_face(ui_state *ui, draw_rect rect, const char *label, const cube_state *cube,
                          cube_face face) {
    const draw_rect square = rect_column(rect, rect_right(rect) - rect.height, rect.height);
    rect.width -= square.width + 6;
    canvas_label(&ui->canvas, rect, 1, style_regular(is_tight(ui) ? 12 : TEXT_BODY, ui->theme.text),
                 label);
    parts_face(ui, square, cube->size, face_stickers(cube, face));
}

/* Two faces side by side under a heading. */
static draw_rect pair_box(ui_state *ui, ui_card *card, const char *heading) {
    const float top = is_tight(ui) ? 15 : 20;
    const bool is_crowded = is_tiny(ui) || (is_tight(ui) && ui->view->cube->size == 2);
    const float face = is_large(ui) ? 72 : is_crowded ? 34 : 48;
    draw_rect box = inset_box(ui, card, top + face);
    widget_heading(&ui->canvas, rect_row(box, box.y, 14), heading);
    return (draw_rect){box.x, box.y + top, box.width / 2, face};
}

static void hold_by_faces(ui_state *ui, ui_card *card) {
    draw_rect half = pair_box(ui, card, "HOLD IT LIKE THIS");
    labelled_face(ui, half, "facing you", ui->view->cube, FACE_F);
    half.x += half.width;
    labelled_face(ui, half, "on top", ui->view->cube, FACE_U);
}

/* A turn of the back does not show on the front. */
static void draw_comparison(ui_state *ui, ui_card *card, cube_move move) {
    const bool of_top = move_leading_face(move) == FACE_B;
    const cube_face face = of_top ? FACE_U : FACE_F;
    cube_state after = *ui->view->cube;
    cube_apply(&after, move);
    draw_rect half = pair_box(ui, card, of_top ? "COMPARE THE TOP" : "COMPARE THE FRONT");
    labelled_face(ui, half, "before", ui->view->cube, face);
    half.x += half.width;
    labelled_face(ui, half, "after", &after, face);
}

static void explain_move(ui_state *ui, ui_card *card, cube_move move) {
    const turn_words words = words_for_turn(ui->view->cube, move, &ui->palette.names);
    draw_progress(ui, card, move);
    const float top = card->next.y;
    draw_sentence(ui, card, &words);
    parts_sentence(ui, card, ui->theme.muted, is_tiny(ui) ? "" : words.detail.text);
    if (is_large(ui)) { /* so that what is under it stays put from move to move */
        card->next.y = fmaxf(card->next.y, top + 140);
    }
    (ui->view->cube->size == 2 ? hold_by_faces : hold_by_centres)(ui, card);
    draw_comparison(ui, card, move);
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
    } else if (!follow_is_under_way(ui->view)) {
        celebrate(ui, &card);
    } else {
        parts_title(ui, &card,
                    follow_of(ui->view)->failed ? "No moves were found"
                                                : "Working out your moves…");
        (ui->view->cube->size == 2 ? hold_by_faces : hold_by_centres)(ui, &card);
    }
    return card.next.y;
}

/* ---- The buttons ---- */

static void step_buttons(ui_state *ui, ui_card *card) {
    button_spec back = parts_button("Back", "←", FOLLOW_BACK, 0);
    button_spec next = parts_button("Next", "→", FOLLOW_NEXT, 0);
    back.disabled = ui->view->timeline.made == 0;
    next.disabled = follow_move(ui->view).turns == 0;
    next.look = BUTTON_PRIMARY;
    card_space(card);
    const draw_rect row = card_row(card, is_tight(ui) ? 38 : 56);
    const float split = row.x + 0.38F * row.width;
    const float gap = ui->layout.compact ? 5 : 8;
    widget_button(&ui->canvas, rect_column(row, row.x, split - gap - row.x), &back);
    widget_button(&ui->canvas, rect_column(row, split, rect_right(row) - split), &next);
}

/* Nothing that leaves Follow lies where Next was, as a click too many is likely. */
static float draw_footer(ui_state *ui, draw_rect area) {
    const bool solved = !follow_is_under_way(ui->view);
    const bool has_moves = ui->view->timeline.count > 0;
    ui_card card = parts_column(ui, area);
    if (solved) {
        const button_spec on_screen = parts_button("Teach me on the screen", "", FOLLOW_TEACH, 0);
        parts_large_button(ui, &card, parts_button("Teach me on my cube", "", FOLLOW_SCAN, 1));
        card_buttons(&card, &on_screen, 1);
    }
    if (!solved || has_moves) {
        step_buttons(ui, &card);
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
