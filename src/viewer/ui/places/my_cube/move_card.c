#include "viewer/ui/places/my_cube/move_card.h"

#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/spoken.h"

#include <string.h>

enum { MIN_HEIGHT_FOR_LARGE = 620, MIN_HEIGHT_FOR_ROOMY = 570, MIN_HEIGHT_FOR_DETAIL = 330 };
enum { LABEL_WIDTH = 84 }; /* beside a face, with the padding */

static bool is_large(const ui_state *ui) {
    return !ui->layout.compact && !ui->layout.phone &&
           ui->layout.side.height >= MIN_HEIGHT_FOR_LARGE;
}

static bool is_tight(const ui_state *ui) {
    return ui->layout.compact || ui->layout.side.height < MIN_HEIGHT_FOR_ROOMY;
}

static bool is_tiny(const ui_state *ui) {
    return ui->layout.side.height < MIN_HEIGHT_FOR_DETAIL;
}

/* A place that shows a cube of its own choice shows the one in the hands. */
static const cube_state *cube_in_hand(const ui_state *ui) {
    return ui->view->place->show != NULL ? &ui->look.cube : ui->view->cube;
}

static const uint8_t *face_stickers(const cube_state *cube, cube_face face) {
    return &cube->stickers[sticker_index(cube->size, face, 0, 0)];
}

/* ---- The move ---- */

void move_card_progress(ui_state *ui, ui_card *card, const char *title, cube_move move,
                        move_card_position position) {
    const bool compact = is_tight(ui);
    const draw_rect row = card_row(card, compact ? 20 : 30);
    const float size = !compact ? 21.0F : ui->layout.phone ? TEXT_LARGE : TEXT_BODY;
    widget_text(&ui->canvas, rect_column(row, row.x, row.width - 20), 0,
                style_bold(size, ui->theme.text), title);
    canvas_label(&ui->canvas, row, 1, style_regular(TEXT_SMALL, ui->theme.muted),
                 move.turns != 0 ? text_move(move).text : "");
    card->next.y += compact ? 2 : 8;
    widget_progress_bar(&ui->canvas, card_row(card, 5),
                        (float)position.made / (float)position.count);
    card_space(card);
}

/* The colour's name has a sticker before it, inside its brackets. */
static void draw_sentence(ui_state *ui, ui_card *card, const turn_words *words) {
    const bool is_long = cube_in_hand(ui)->size >= BIG_CUBE_SIZE;
    const float size = is_large(ui)         ? (is_long ? 26.0F : 30.0F)
                       : is_tiny(ui)        ? (ui->layout.phone ? 17.0F : 15.0F)
                       : ui->layout.compact ? 19.0F
                                            : 24.0F;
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
    canvas_describe_as(&ui->canvas,
                       rect_row(card->next, card->next.y, at.y + line / 2 - card->next.y),
                       ROLE_HEADING, words->turn.text);
    /* A phone's cube has what the words leave, and should not change its size with each move. */
    card->next.y =
        fmaxf(at.y + line / 2, card->next.y + (ui->layout.phone && ui->layout.tall ? 2 * line : 0));
}

/* ---- How to hold it, and what to compare ---- */

static float inset_padding(const ui_state *ui) {
    return is_tight(ui) ? 5 : 11;
}

/* Takes a box of this height from the card, and returns what is inside it. */
static draw_rect inset_box(ui_state *ui, ui_card *card, float height) {
    const float padding = inset_padding(ui);
    card_space(card);
    const draw_rect box = card_row(card, height + 2 * padding);
    canvas_box(&ui->canvas, box, BUTTON_RADIUS, ui->theme.inset);
    return rect_inset(box, padding);
}

static void hold_by_marks(ui_state *ui, ui_card *card) {
    const int front = words_hold_marks(cube_in_hand(ui)).front;
    const int top = words_hold_marks(cube_in_hand(ui)).top;
    const bool by_corner = cube_in_hand(ui)->size % 2 == 0;
    const float line = is_tight(ui) ? 18 : 24;
    const bool is_bare = ui->layout.phone;
    const float heading = (is_tight(ui) || is_bare) && !by_corner ? 0 : 18;
    const char *towards = heading > 0 || is_bare ? " towards you" : " centre towards you";

    const canvas_mark mark = canvas_save(&ui->canvas);
    const float second = parts_colour(ui, (draw_point){0}, front, towards) + 14;
    const bool in_a_line = parts_colour(ui, (draw_point){second, 0}, top, " on top") <=
                           card->next.width - (is_bare ? 0 : 2 * inset_padding(ui));
    canvas_restore(&ui->canvas, mark);

    const float height = heading + (in_a_line ? line : 2 * line);
    const draw_rect box = is_bare ? card_row(card, height) : inset_box(ui, card, height);
    if (heading > 0) {
        widget_heading(&ui->canvas, rect_row(box, box.y, 14),
                       by_corner ? "TOP RIGHT CORNER OF THE FRONT" : "KEEP HOLDING THE CENTRES");
    }
    const draw_point at = {box.x, box.y + heading + line / 2};
    parts_colour(ui, at, front, towards);
    parts_colour(ui,
                 in_a_line ? (draw_point){at.x + second, at.y} : (draw_point){at.x, at.y + line},
                 top, " on top");
}

/* A face with its words at its left, the two in the middle of `rect`. */
static void labelled_face(ui_state *ui, draw_rect rect, const char *label, const cube_state *cube,
                          cube_face face) {
    const text_style style = style_regular(is_tight(ui) ? 12 : TEXT_BODY, ui->theme.text);
    const float words = canvas_width_of(&ui->canvas, style, label, strlen(label));
    rect = rect_centred(rect, fminf(ceilf(words) + 8 + rect.height, rect.width), rect.height);
    const draw_rect square = rect_column(rect, rect_right(rect) - rect.height, rect.height);
    rect.width -= square.width + 6;
    canvas_label(&ui->canvas, rect, 1, style, label);
    parts_face(ui, square, cube->size, face_stickers(cube, face));
    canvas_describe_as(
        &ui->canvas, square, ROLE_IMAGE,
        short_text_of("%s: %s", label,
                      spoken_face(&ui->palette.names, cube->size, face_stickers(cube, face)).text)
            .text);
}

/* Two faces side by side under a heading. */
static draw_rect pair_box(ui_state *ui, ui_card *card, const char *heading) {
    const float top = is_tight(ui) ? 15 : 20;
    const bool is_crowded = is_tiny(ui) || (is_tight(ui) && cube_in_hand(ui)->size == 2);
    const float usual = is_large(ui) ? 72.0F : is_crowded ? 34.0F : 48.0F;
    const float sticker = is_large(ui) ? 14.0F : is_tiny(ui) ? 8.0F : 11.0F;
    const float face = fmaxf(
        usual, fminf(sticker * (float)cube_in_hand(ui)->size, card->next.width / 2 - LABEL_WIDTH));
    draw_rect box = inset_box(ui, card, top + face);
    widget_heading(&ui->canvas, rect_row(box, box.y, 14), heading);
    return (draw_rect){box.x, box.y + top, box.width / 2, face};
}

static void front_and_top(ui_state *ui, ui_card *card, const char *heading,
                          const cube_state *cube) {
    draw_rect half = pair_box(ui, card, heading);
    labelled_face(ui, half, "facing you", cube, FACE_F);
    half.x += half.width;
    labelled_face(ui, half, "on top", cube, FACE_U);
}

void move_card_hold(ui_state *ui, ui_card *card) {
    if (cube_in_hand(ui)->size == 2) {
        front_and_top(ui, card, "HOLD IT LIKE THIS", cube_in_hand(ui));
    } else {
        hold_by_marks(ui, card);
    }
}

/* The first side in sight on which the move shows. One of the back does not on the front. */
static cube_face face_to_compare(const cube_state *before, const cube_state *after) {
    static const cube_face in_sight[] = {FACE_F, FACE_U, FACE_R, FACE_L};
    for (size_t i = 0; i < COUNT_OF(in_sight); i++) {
        if (memcmp(face_stickers(before, in_sight[i]), face_stickers(after, in_sight[i]),
                   (size_t)before->size * before->size) != 0) {
            return in_sight[i];
        }
    }
    return FACE_F;
}

void move_card_comparison(ui_state *ui, ui_card *card, cube_move move) {
    static const char *const headings[FACE_COUNT] = {[FACE_F] = "COMPARE THE FRONT",
                                                     [FACE_U] = "COMPARE THE TOP",
                                                     [FACE_R] = "COMPARE THE RIGHT SIDE",
                                                     [FACE_L] = "COMPARE THE LEFT SIDE"};
    cube_state after = *cube_in_hand(ui);
    cube_apply(&after, move);
    if (after.size == 2) {
        front_and_top(ui, card, "AFTER THE TURN", &after);
        return;
    }
    const cube_face face = face_to_compare(cube_in_hand(ui), &after);
    draw_rect half = pair_box(ui, card, headings[face]);
    /* Whoever has compared the front at each move no longer reads the heading. */
    const char *which = face == FACE_F ? "" : face == FACE_U ? "top " : "side ";
    labelled_face(ui, half, short_text_of("%sbefore", which).text, cube_in_hand(ui), face);
    half.x += half.width;
    labelled_face(ui, half, short_text_of("%safter", which).text, &after, face);
}

/* ---- Words and buttons ---- */

void move_card_words(ui_state *ui, ui_card *card, cube_move move, const char *reason) {
    const turn_words words = words_for_turn(cube_in_hand(ui), move, &ui->palette.names);
    const float top = card->next.y;
    draw_sentence(ui, card, &words);
    if (reason != NULL) {
        card_space(card);
        card_text(card, reason);
        return;
    }
    card->next.y += is_tight(ui) ? 0 : 4;
    parts_sentence(ui, card, ui->theme.muted,
                   is_tiny(ui) && !ui->layout.phone ? "" : words.detail.text);
    if (is_large(ui)) { /* so that what is under it stays put from move to move */
        card->next.y =
            fmaxf(card->next.y, top + (cube_in_hand(ui)->size < BIG_CUBE_SIZE ? 144.0F : 152.0F));
    }
}

void move_card_buttons(ui_state *ui, ui_card *card, int back_action, int next_action) {
    button_spec back = parts_button("Back", "←", back_action, 0);
    button_spec next = parts_button("Next", "→", next_action, 0);
    back.disabled = ui->view->timeline.made == 0;
    next.disabled = ui->view->timeline.made == ui->view->timeline.count;
    move_card_button_pair(ui, card, back, next);
}

void move_card_button_pair(ui_state *ui, ui_card *card, button_spec back, button_spec next) {
    next.look = BUTTON_PRIMARY;
    card_space(card);
    const draw_rect row = card_row(card, ui->layout.phone ? control_main_height(ui)
                                         : is_tight(ui)   ? 38
                                                          : 56);
    const float split = row.x + (ui->layout.phone ? 0.3F : 0.38F) * row.width;
    const float gap = ui->layout.phone ? FINGER_GAP : ui->layout.compact ? 5.0F : 8.0F;
    widget_button(&ui->canvas, rect_column(row, row.x, split - gap - row.x), &back);
    widget_button(&ui->canvas, rect_column(row, split, rect_right(row) - split), &next);
}
