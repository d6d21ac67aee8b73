/* Painting by hand: the colours in the bar, and cards that say how to hold the real cube and how
 * the painting stands. */
#include "core/base/array.h"
#include "core/text/fault_words.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/my_cube/paint_stage.h"
#include "viewer/ui/places/my_cube/parts.h"

enum { NAMED_CHIP_WIDTH = 112, MAX_CHIP_WIDTH = 124 };

/* ---- The bar ---- */

static void draw_swatch(ui_state *ui, draw_rect rect, int value) {
    net_draw_sticker(ui, rect, value);
    if (value == STICKER_BLANK) {
        widget_icon(&ui->canvas, rect_middle(rect), ICON_CLOSE, ui->theme.text);
    }
}

static draw_colour count_colour(const ui_state *ui, int value) {
    const game_paint *paint = paint_of(ui->view);
    const int over = paint->verdict.counts[value] - paint->size * paint->size;
    return value == STICKER_BLANK || over < 0 ? ui->theme.muted
           : over == 0                        ? ui->theme.good
                                              : ui->theme.bad;
}

static void chip_contents(ui_state *ui, draw_rect rect, int value) {
    const game_paint *paint = paint_of(ui->view);
    const ui_theme *theme = &ui->theme;
    const int count = paint->verdict.counts[value];
    const int full = paint->size * paint->size;
    const bool erases = value == STICKER_BLANK;
    const int initial = erases ? 0 : paint_initial(&ui->palette.names, value);
    const char key[] = {(char)(initial != 0 ? initial : '1' + value), '\0'};
    const draw_colour colour = count_colour(ui, value);
    short_text text;
    if (rect.width < NAMED_CHIP_WIDTH || ui->layout.compact) {
        const float side = fminf(rect.width - 12, rect.height * 0.5F);
        const draw_rect top = rect_row(rect, rect.y + 4, rect.height * 0.5F);
        draw_swatch(ui, rect_centred(top, side, side), value);
        text = short_text_of(rect.width < 50 ? "%s: %d" : "%s: %d/%d", key, count, full);
        canvas_label(&ui->canvas, rect_row(rect, rect_bottom(top), top.height - 6), 0.5F,
                     style_regular(ui->layout.compact ? 10 : 12, colour),
                     erases ? "erase" : text.text);
        return;
    }
    const float y = rect_middle(rect).y;
    draw_swatch(ui, (draw_rect){rect.x + 9, y - 18, 36, 36}, value);
    const draw_rect line = {rect.x + 53, y - (erases ? 9.0F : 21.0F), rect.width - 57, 18};
    canvas_label(&ui->canvas, line, 0, style_regular(TEXT_SMALL, theme->text),
                 erases ? "erase" : ui->palette.names.of[value]);
    if (!erases) {
        text = short_text_of("%d/%d", count, full);
        const float x = widget_keycap(&ui->canvas, (draw_point){line.x, y + 10}, key, false) + 5;
        canvas_text(&ui->canvas, (draw_point){x, y + 10}, style_regular(TEXT_SMALL, colour),
                    text.text);
    }
}

static short_text brush_in_words(const ui_state *ui, int value) {
    const game_paint *paint = paint_of(ui->view);
    return value == STICKER_BLANK
               ? short_text_of("Erase")
               : short_text_of("Paint %s, %d of %d", ui->palette.names.of[value],
                               paint->verdict.counts[value], paint->size * paint->size);
}

static button_spec main_button(const game_paint *paint) {
    const bool has_blanks = paint->verdict.counts[STICKER_BLANK] > 0;
    button_spec spec = {.label = "Finish", .key = "Enter", .look = BUTTON_PRIMARY};
    spec.action = place_action(PAINT_PROCEED, 0);
    if (paint->stage != STAGE_REVIEW && has_blanks) {
        spec = (button_spec){.label = "Next Face", .key = "Tab", .look = BUTTON_ON_CARD};
        spec.action = place_action(PAINT_STAGE, paint->stage + 1);
    } else if (has_blanks) {
        spec.label = "Fill the Rest";
    }
    return spec;
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    const draw_rect room =
        control_confirm_bar(ui, rect, main_button(paint_of(ui->view)), "Fill the Rest");
    const float width = fminf(room.width / (STICKER_BLANK + 1), MAX_CHIP_WIDTH);
    const float margin = ui->layout.compact ? 3 : 9;
    const float outline = ui->layout.compact ? 1 : 2;
    for (int value = 0; value <= STICKER_BLANK; value++) {
        const draw_rect chip = {room.x + (float)value * width, rect.y + margin, width - 2,
                                rect.height - 2 * margin};
        widget_item(&ui->canvas, chip,
                    (ui_element){.role = ROLE_RADIO,
                                 .label = brush_in_words(ui, value).text,
                                 .chosen = value == paint_of(ui->view)->brush,
                                 .action = place_action(PAINT_BRUSH, value)},
                    outline);
        chip_contents(ui, chip, value);
    }
}

/* ---- The cards ---- */

enum { MAX_TOOLS_WIDTH = 288, WORDS_HEIGHT = 112 };

static void add_sentence(ui_card *card, draw_colour colour, const char *text) {
    const short_text sentence = short_text_of("%s.", short_text_capital(text).text);
    card_paragraph(card, style_regular(TEXT_BODY, colour), sentence.text);
}

static void add_title(ui_state *ui, ui_card *card, draw_colour colour, const char *text) {
    card_paragraph(card, style_bold(ui->layout.compact ? TEXT_BODY : TEXT_LARGE, colour), text);
    card->next.y += ui->layout.compact ? 0 : 4;
}

/* ---- How to hold the cube ---- */

static void stage_button(ui_state *ui, draw_rect rect, icon_kind kind, int stage) {
    if (stage >= 0 && stage <= STAGE_REVIEW) {
        control_icon_button(ui, rect, kind, place_action(PAINT_STAGE, stage),
                            kind == ICON_BACK ? "Previous face" : "Next face");
    } else {
        widget_icon(&ui->canvas, rect_middle(rect), kind, ui->theme.line);
    }
}

static void stage_row(ui_state *ui, ui_card *card) {
    const int stage = paint_of(ui->view)->stage;
    const draw_rect row = card_row(card, widget_button_height(&ui->canvas));
    canvas_describe_as(&ui->canvas, row, ROLE_HEADING, walk_stage_name(stage));
    draw_point at = {row.x, rect_middle(row).y};
    at.x = canvas_text(&ui->canvas, at,
                       style_bold(!ui->layout.compact ? 24
                                  : ui->layout.phone  ? 19.0F
                                                      : TEXT_LARGE,
                                  ui->theme.text),
                       walk_stage_name(stage));
    draw_rect square = rect_column(row, rect_right(row) - row.height, row.height);
    if (ui->layout.phone) {
        control_icon_button(ui, square, ICON_CLOSE, action_of(COMMAND_ESCAPE), "Stop painting");
        square.x -= square.width;
    }
    if (stage != STAGE_REVIEW) {
        const short_text text = short_text_of("%d of %d", stage + 1, FACE_COUNT);
        canvas_text(&ui->canvas, (draw_point){at.x + 10, at.y + 1},
                    style_regular(TEXT_SMALL, ui->theme.muted), text.text);
    }
    stage_button(ui, square, ICON_FORWARD, stage + 1);
    square.x -= square.width + 5;
    stage_button(ui, square, ICON_BACK, stage - 1);
}

static void explain_hold(ui_state *ui, ui_card *card) {
    const game_paint *paint = paint_of(ui->view);
    const short_text marks = walk_landmarks(&paint->verdict.cube, paint->stage, &ui->palette.names);
    card_text(card, walk_instruction(paint->previous_stage, paint->stage));
    if (marks.text[0] != '\0') {
        card_space(card);
        add_sentence(card, ui->theme.text,
                     paint->size > 2 && paint->size % 2 == 0
                         ? short_text_of("you should now have the %s", marks.text).text
                         : marks.text);
    }
}

static void offer_other_size(ui_state *ui, ui_card *card) {
    const game_paint *paint = paint_of(ui->view);
    if (paint->stage == 0) {
        button_spec specs[] = {control_button(ui, COMMAND_SWITCH_SIZE, BUTTON_ON_CARD),
                               control_size_button(ui, BUTTON_ON_CARD)};
        specs[0].label = paint->size == 3 ? "Mine is a 2x2" : "Mine is a 3x3";
        card_buttons(card, specs, COUNT_OF(specs));
    }
}

static float hold_card(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    const bool untouched = paint->verdict.counts[STICKER_BLANK] == sticker_count(paint->size);
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "PAINT BY HAND");
    stage_row(ui, &card);
    card_space(&card);
    explain_hold(ui, &card);
    if (paint->stage == 0 || (paint->stage != STAGE_REVIEW && !ui->layout.compact)) {
        card_space(&card);
        card_note(&card,
                  "Type the colours’ initials row by row from the top left, or pick a colour and "
                  "click stickers.");
    }
    button_spec tools[] = {parts_button("Undo", "Ctrl+Z", PAINT_UNDO, 0),
                           parts_button("Clear", "", PAINT_CLEAR, 0)};
    tools[0].disabled = !painting_can_undo(paint_painting(paint));
    tools[1].disabled = untouched;
    card.next.width = fminf(card.next.width, MAX_TOOLS_WIDTH);
    card_buttons(&card, tools, COUNT_OF(tools));
    offer_other_size(ui, &card);
    return card_end(&card);
}

/* ---- The verdict ---- */

static void explain_unfinished(ui_state *ui, ui_card *card) {
    const painting_verdict *verdict = &paint_of(ui->view)->verdict;
    if (verdict->kind == VERDICT_CONTRADICTORY) {
        add_title(ui, card, ui->theme.bad, "Something is amiss");
        card_note(card,
                  "The stickers marked ! cannot all be right. Correct one, or go on: repairs are "
                  "offered at the end.");
        return;
    }
    const cube_fault blanks = cube_check(&verdict->cube, NULL);
    add_sentence(card, ui->theme.text, text_fault(&verdict->cube, &blanks, ui->palette.names).text);
    if (!sticker_set_is_empty(verdict->forced)) {
        card_note(card, ui->layout.phone
                            ? "Small stickers follow from the others. Paint over one that is wrong."
                            : "Small stickers follow from the others. Type over them, or skip them "
                              "with the arrow keys.");
    }
}

static float verdict_card(ui_state *ui, draw_rect area) {
    const verdict_kind kind = paint_of(ui->view)->verdict.kind;
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (kind == VERDICT_LEGAL) {
        add_title(ui, &card, ui->theme.good, "This cube can be solved");
        card_note(&card, "Small stickers follow from the others. Finish, to check it.");
    } else if (kind == VERDICT_IMPOSSIBLE) {
        add_title(ui, &card, ui->theme.bad, "No turns can solve this");
        card_note(&card, "Correct a sticker, or finish to see the likeliest repairs.");
    } else {
        explain_unfinished(ui, &card);
    }
    return card_end(&card);
}

static bool has_verdict(const game_paint *paint) {
    return paint->stage == STAGE_REVIEW || paint->verdict.kind != VERDICT_UNFINISHED ||
           !sticker_set_is_empty(paint->verdict.forced);
}

/* What matters more comes first, since a small window shows only that without scrolling. */
static float draw_cards(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    if (paint->stage == STAGE_REVIEW) {
        area.y = verdict_card(ui, area) + ui->layout.gap;
        return hold_card(ui, area);
    }
    if (!has_verdict(paint)) {
        return hold_card(ui, area);
    }
    area.y = hold_card(ui, area) + ui->layout.gap;
    return verdict_card(ui, area);
}

/* ---- On a phone ---- */

static float phone_head(ui_state *ui, draw_rect area) {
    ui_card card = card_without_edges(&ui->canvas, area);
    stage_row(ui, &card);
    return card.next.y;
}

static float phone_body(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    explain_hold(ui, &card);
    if (paint->stage == 0) {
        card_note(&card, short_text_of("Pick a colour, then %s its stickers.", ui_verb(ui)).text);
    }
    offer_other_size(ui, &card);
    if (has_verdict(paint)) {
        card_space(&card);
        card.next.y = verdict_card(ui, card.next);
    }
    return card.next.y;
}

static float phone_foot(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    short_text labels[COLOUR_COUNT];
    short_text counts[COLOUR_COUNT];
    colour_chip chips[COLOUR_COUNT];
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        labels[colour] = brush_in_words(ui, colour);
        counts[colour] =
            short_text_of("%d/%d", paint->verdict.counts[colour], paint->size * paint->size);
        chips[colour] = (colour_chip){{.role = ROLE_RADIO,
                                       .label = labels[colour].text,
                                       .chosen = colour == paint->brush,
                                       .action = place_action(PAINT_BRUSH, colour)},
                                      counts[colour].text,
                                      count_colour(ui, colour)};
    }
    button_spec tools[] = {parts_button("Erase", "", PAINT_BRUSH, STICKER_BLANK),
                           parts_button("Undo", "", PAINT_UNDO, 0), main_button(paint)};
    tools[0].look = paint->brush == STICKER_BLANK ? BUTTON_PRIMARY : BUTTON_ON_CARD;
    tools[1].disabled = !painting_can_undo(paint_painting(paint));
    ui_card card = card_without_edges(&ui->canvas, area);
    parts_colour_row(ui, &card, chips);
    card_buttons(&card, tools, COUNT_OF(tools));
    return card.next.y;
}

static phone_plan plan_phone(const ui_state *ui) {
    return (phone_plan){.head = phone_head,
                        .body = phone_body,
                        .foot = phone_foot,
                        .more = paint_stage_more,
                        .least_stage = paint_stage_least_height(ui),
                        .least_body = fmaxf(WORDS_HEIGHT, 0.21F * ui->layout.content.height),
                        .is_steady = true,
                        .page = paint_of(ui->view)->stage,
                        .stage = STAGE_KEEPS_SIZE};
}

static const place_view *variant(const game_view *view) {
    const game_paint *paint = paint_of(view);
    const bool is_whole = paint->stage == STAGE_REVIEW && paint->verdict.counts[STICKER_BLANK] == 0;
    return is_whole || paint->corrects || paint_is_scanned(paint) ? &check_view : NULL;
}

/* There is no front mark, since each face in turn comes to the front and keeps its own name. */
const place_view paint_view = {.variant = variant,
                               .cards = draw_cards,
                               .phone = plan_phone,
                               .bar = draw_bar,
                               .stage = paint_stage_draw,
                               .hides_front_mark = true};
