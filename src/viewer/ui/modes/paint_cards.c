/* How to hold the real cube, and what the painting amounts to. */
#include "viewer/ui/modes/paint_view.h"

#include "core/base/array.h"
#include "core/base/unicode.h"
#include "core/text/fault_words.h"
#include "core/text/repair_words.h"

#include <stdio.h>

enum { MOST_TOOLS_WIDTH = 288 };

static void say(ui_state *ui, ui_card *card, draw_colour colour, const char *text) {
    char sentence[520];
    snprintf(sentence, sizeof sentence, "%c%s.", (char)ascii_upper((uint8_t)text[0]), text + 1);
    card_paragraph(ui, card, regular(TEXT_BODY, colour), sentence);
}

static void aside(ui_state *ui, ui_card *card, const char *text) {
    card_paragraph(ui, card, regular(TEXT_SMALL, ui->theme.muted), text);
}

static void title(ui_state *ui, ui_card *card, draw_colour colour, const char *text) {
    card_paragraph(ui, card, bold(ui->layout.compact ? TEXT_BODY : TEXT_LARGE, colour), text);
    card->next.y += ui->layout.compact ? 0 : 4;
}

/* ---- Holding ---- */

static void stage_button(ui_state *ui, draw_rect rect, icon_kind kind, int stage) {
    if (stage >= 0 && stage <= STAGE_REVIEW) {
        icon_button(ui, rect, kind, command_with(COMMAND_MODE, PAINT_STAGE, stage));
    } else {
        icon(ui, rect_middle(rect), kind, ui->theme.line);
    }
}

static void stage_row(ui_state *ui, ui_card *card) {
    const int stage = ui->game->paint.stage;
    const draw_rect row = card_row(card, button_height(ui));
    draw_point at = {row.x, rect_middle(row).y};
    at.x = canvas_text(ui, at, bold(ui->layout.compact ? TEXT_LARGE : 24, ui->theme.text),
                       walk_stage_name(stage));
    draw_rect square = {rect_right(row) - row.height, row.y, row.height, row.height};
    if (stage != STAGE_REVIEW) {
        char text[32];
        snprintf(text, sizeof text, "%d of %d", stage + 1, FACE_COUNT);
        canvas_text(ui, (draw_point){at.x + 10, at.y + 1}, regular(TEXT_SMALL, ui->theme.muted),
                    text);
    }
    stage_button(ui, square, ICON_FORWARD, stage + 1);
    square.x -= square.width + 5;
    stage_button(ui, square, ICON_BACK, stage - 1);
}

static float hold_card(ui_state *ui, draw_rect area) {
    const game_paint *paint = &ui->game->paint;
    const bool untouched = paint->verdict.counts[STICKER_BLANK] == sticker_count(paint->size);
    ui_card card = card_begin(ui, area, ui->layout.compact ? NULL : "ENTER MY CUBE");
    stage_row(ui, &card);
    card_space(ui, &card);
    card_paragraph(ui, &card, regular(TEXT_BODY, ui->theme.text),
                   walk_instruction(paint->previous_stage, paint->stage));
    const hold_words marks = walk_landmarks(&paint->verdict.cube, paint->stage, &ui->palette.names);
    if (marks.text[0] != '\0') {
        card_space(ui, &card);
        say(ui, &card, ui->theme.text, marks.text);
    }
    if (paint->stage == 0 || (paint->stage != STAGE_REVIEW && !ui->layout.compact)) {
        card_space(ui, &card);
        aside(ui, &card,
              "Type the colours’ initials row by row from the top left, or pick a colour and "
              "click stickers.");
    }
    const button_spec tools[] = {
        {command_with(COMMAND_MODE, PAINT_UNDO, 0),
         "Undo",
         {"Ctrl+Z"},
         BUTTON_ON_CARD,
         !painting_can_undo(paint_painting(paint))},
        {command_with(COMMAND_MODE, PAINT_CLEAR, 0), "Clear", {""}, BUTTON_ON_CARD, untouched}};
    card.next.width = fminf(card.next.width, MOST_TOOLS_WIDTH);
    card_buttons(ui, &card, tools, COUNT_OF(tools));
    return card_end(ui, &card);
}

/* ---- The verdict ---- */

static float paragraph_height(ui_state *ui, float width, text_style style, const char *text) {
    const canvas_mark mark = canvas_here(ui);
    const float height = canvas_paragraph(ui, (draw_rect){0, 0, width, 0}, style, text);
    canvas_go_back(ui, mark);
    return height;
}

/* A button whose label may take two lines. */
static void offer_button(ui_state *ui, ui_card *card, int offer, const char *label) {
    const bool compact = ui->layout.compact;
    const bool previewed = offer == paint_previewed_offer(ui);
    const text_style style =
        regular(compact ? 12 : TEXT_BODY, previewed ? ui->theme.on_accent : ui->theme.text);
    const float padding = compact ? 4 : 7;
    const float width = card->next.width - 4 * padding;
    card->next.y += compact ? 4 : 6;
    const draw_rect rect = card_row(card, paragraph_height(ui, width, style, label) + 2 * padding);
    canvas_button(ui, rect, command_with(COMMAND_MODE, PAINT_TAKE_OFFER, offer));
    canvas_box(ui, rect, BUTTON_RADIUS, previewed ? ui->theme.accent : ui->theme.button);
    canvas_outline(ui, rect, BUTTON_RADIUS, 1, colour_faded(ui->theme.line, 0.6F));
    canvas_paragraph(ui, (draw_rect){rect.x + 2 * padding, rect.y + padding, width, 0}, style,
                     label);
}

/* The words under the buttons keep the room of the longest, so that pointing moves nothing. */
static void list_offers(ui_state *ui, ui_card *card, const char *resting_words) {
    const painting_verdict *verdict = &ui->game->paint.verdict;
    const text_style style = regular(ui->layout.compact ? 12 : TEXT_SMALL, ui->theme.muted);
    const int previewed = paint_previewed_offer(ui);
    repair_words words[COUNT_OF(verdict->offers)];
    float height = paragraph_height(ui, card->next.width, style, resting_words);
    for (int offer = 0; offer < verdict->offer_count; offer++) {
        words[offer] = text_repair(&verdict->cube, &verdict->offers[offer], &ui->palette.names);
        offer_button(ui, card, offer, words[offer].label);
        height = fmaxf(height, paragraph_height(ui, card->next.width, style, words[offer].text));
    }
    card_space(ui, card);
    canvas_paragraph(ui, card_row(card, height), style,
                     previewed != NO_OFFER ? words[previewed].text : resting_words);
}

static void explain_impossible(ui_state *ui, ui_card *card) {
    const painting_verdict *verdict = &ui->game->paint.verdict;
    const fault_sentence remedy = text_fault_remedy(&verdict->fault);
    char words[400];
    title(ui, card, ui->theme.bad, "No turns can solve this");
    say(ui, card, ui->theme.text,
        text_fault(&verdict->cube, &verdict->fault, ui->palette.names).text);
    if (remedy.text[0] != '\0') {
        snprintf(words, sizeof words,
                 "Take a repair only if it matches your cube. If every sticker is right, the cube "
                 "was put together wrongly: %s.",
                 remedy.text);
    } else {
        snprintf(words, sizeof words, "%s",
                 verdict->offer_count > 0
                     ? "The likeliest repair is first. Point at one to see it, and compare it "
                       "with your cube."
                     : "No one slip explains it. Go back through the faces, and compare the "
                       "marked stickers with your cube.");
    }
    list_offers(ui, card, words);
}

static void explain_legal(ui_state *ui, ui_card *card) {
    const game_paint *paint = &ui->game->paint;
    title(ui, card, ui->theme.good, "This cube can be solved");
    if (!sticker_set_is_empty(painting_now(paint_painting(paint))->repaired) &&
        paint->stage == STAGE_REVIEW) {
        aside(ui, card,
              "Compare the outlined stickers with your cube. Undo takes the repair back.");
    } else if (!sticker_set_is_empty(paint->verdict.forced)) {
        aside(ui, card, "The small stickers were filled in for you. Compare them with your cube.");
    }
}

static void explain_unfinished(ui_state *ui, ui_card *card) {
    const painting_verdict *verdict = &ui->game->paint.verdict;
    if (verdict->kind == VERDICT_CONTRADICTORY) {
        title(ui, card, ui->theme.bad, "Something is amiss");
        aside(ui, card,
              "The stickers marked ! cannot all be right. Correct one, or go on: repairs are "
              "offered at the end.");
        return;
    }
    const cube_fault blanks = cube_check(&verdict->cube, NULL);
    say(ui, card, ui->theme.text, text_fault(&verdict->cube, &blanks, ui->palette.names).text);
    if (!sticker_set_is_empty(verdict->forced)) {
        aside(ui, card,
              "Small stickers follow from the others. Type over them, or skip them with the arrow "
              "keys.");
    }
}

static float verdict_card(ui_state *ui, draw_rect area) {
    const verdict_kind kind = ui->game->paint.verdict.kind;
    ui_card card = card_begin(ui, area, NULL);
    if (kind == VERDICT_LEGAL) {
        explain_legal(ui, &card);
    } else if (kind == VERDICT_IMPOSSIBLE) {
        explain_impossible(ui, &card);
    } else {
        explain_unfinished(ui, &card);
    }
    return card_end(ui, &card);
}

/* What matters more comes first, since a small window shows only that without scrolling. */
float paint_cards(ui_state *ui, draw_rect area) {
    const game_paint *paint = &ui->game->paint;
    const bool verdict_first = paint->stage == STAGE_REVIEW;
    area.y = (verdict_first ? verdict_card : hold_card)(ui, area);
    if (paint->verdict.kind == VERDICT_UNFINISHED && sticker_set_is_empty(paint->verdict.forced) &&
        !verdict_first) {
        return area.y;
    }
    area.y += ui->layout.gap;
    return (verdict_first ? hold_card : verdict_card)(ui, area);
}
