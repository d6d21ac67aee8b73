/* Enter My Cube: the net beside the 3D cube, the colours in the bar, and cards that say how to hold
 * the real cube and whether it can be solved. */
#include "core/base/array.h"
#include "core/text/fault_words.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/place_view.h"

enum { MIN_FACE_FOR_NAMES = 64, NAMED_CHIP_WIDTH = 112, MAX_CHIP_WIDTH = 124 };

/* An offer is shown for as long as it is pointed at. */
static ui_action hover(ui_action left, ui_action entered) {
    if (is_place_action(entered, PAINT_TAKE_OFFER)) {
        return place_action(PAINT_PICK_OFFER, entered.value);
    }
    return is_place_action(left, PAINT_TAKE_OFFER) ? place_action(PAINT_PICK_OFFER, NO_OFFER)
                                                   : (ui_action){0};
}

/* ---- The stage ---- */

/* The names go in the net's empty corners. The front has no such room, and needs no name. */
static void name_faces(ui_state *ui, const net_geometry *net) {
    for (int stage = 1; stage < STAGE_REVIEW; stage++) {
        const cube_face face = walk_face(stage);
        const bool current = stage == paint_of(ui->view)->stage;
        const bool in_belt = face_axis(face) != AXIS_Y;
        const draw_rect rect = net_face(net, face);
        const draw_rect above = rect_row(rect, rect.y - 26, 20);
        const draw_rect beside = rect_column(rect, rect_right(rect) + 12, rect.width);
        canvas_label(&ui->canvas, in_belt ? above : beside, in_belt ? 0.5F : 0,
                     style_regular(TEXT_SMALL, current ? ui->theme.text : ui->theme.muted),
                     walk_stage_name(stage));
    }
}

static void draw_net(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    const cube_look look = paint_net_look(paint);
    const net_geometry net = net_fit(area, ui->layout.scale, paint->size, false);
    const draw_rect face = net_face(&net, walk_face(paint->stage));
    canvas_surface(&ui->canvas, area);
    if (paint->stage != STAGE_REVIEW) {
        const float away = net.face_gap * 0.7F;
        canvas_outline(&ui->canvas, rect_inset(face, -away), net.pitch * 0.17F + away,
                       fmaxf(net.face_gap * 0.3F, 1), ui->theme.accent_hovered);
    }
    net_draw(ui, area, &look, (net_options){.clickable = true});
    if (face.width >= MIN_FACE_FOR_NAMES) {
        name_faces(ui, &net);
    }
}

/* The net stays still while the 3D cube turns, and is large enough to click. */
static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    draw_rect net = rect;
    if (ui_setting(ui, SETTING_VIEW) == VIEW_FLAT) {
        rect = (draw_rect){0};
    } else if (rect.width > 1.15F * rect.height) {
        net.width = fminf(0.54F * rect.width, 1.3F * rect.height);
        rect.width -= net.width;
        net.x = rect_right(rect);
    } else {
        net.height = fminf(0.54F * rect.height, 0.75F * rect.width);
        rect.height -= net.height;
        net.y = rect_bottom(rect);
    }
    draw_net(ui, rect_inset(net, 0.03F * fminf(net.width, net.height)));
    return rect;
}

/* ---- The bar ---- */

static void draw_swatch(ui_state *ui, draw_rect rect, int value) {
    net_draw_sticker(ui, rect, value);
    if (value == STICKER_BLANK) {
        widget_icon(&ui->canvas, rect_middle(rect), ICON_CLOSE, ui->theme.text);
    }
}

static void chip_contents(ui_state *ui, draw_rect rect, int value) {
    const game_paint *paint = paint_of(ui->view);
    const ui_theme *theme = &ui->theme;
    const int count = paint->verdict.counts[value];
    const int full = paint->size * paint->size;
    const bool erases = value == STICKER_BLANK;
    const int initial = erases ? 0 : paint_initial(&ui->palette.names, value);
    const char key[] = {(char)(initial != 0 ? initial : '1' + value), '\0'};
    const draw_colour colour = erases || count < full ? theme->muted
                               : count == full        ? theme->good
                                                      : theme->bad;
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

static button_spec main_button(const game_paint *paint) {
    const bool has_blanks = paint->verdict.counts[STICKER_BLANK] > 0;
    button_spec spec = {.label = "Use This Cube", .key = "Enter", .look = BUTTON_PRIMARY};
    spec.action = place_action(PAINT_PROCEED, 0);
    if (paint->stage != STAGE_REVIEW && has_blanks) {
        spec = (button_spec){.label = "Next Face", .key = "Tab", .look = BUTTON_ON_CARD};
        spec.action = place_action(PAINT_STAGE, paint->stage + 1);
    } else if (paint->stage != STAGE_REVIEW) {
        spec.label = "Finish";
    } else if (has_blanks) {
        spec.label = "Fill the Rest";
    } else if (paint->verdict.kind != VERDICT_LEGAL) {
        spec.label = paint->picked_offer != NO_OFFER ? "Take Repair" : "Show Repair";
        spec.disabled = paint->verdict.offer_count == 0;
    }
    return spec;
}

static void draw_bar(ui_state *ui, draw_rect rect) {
    const draw_rect room =
        control_confirm_bar(ui, rect, main_button(paint_of(ui->view)), "Use This Cube");
    const float width = fminf(room.width / (STICKER_BLANK + 1), MAX_CHIP_WIDTH);
    const float margin = ui->layout.compact ? 3 : 9;
    const float outline = ui->layout.compact ? 1 : 2;
    for (int value = 0; value <= STICKER_BLANK; value++) {
        const draw_rect chip = {room.x + (float)value * width, rect.y + margin, width - 2,
                                rect.height - 2 * margin};
        widget_item(&ui->canvas, chip, place_action(PAINT_BRUSH, value),
                    value == paint_of(ui->view)->brush ? outline : 0);
        chip_contents(ui, chip, value);
    }
}

/* ---- The cards ---- */

enum { MAX_TOOLS_WIDTH = 288 };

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
        control_icon_button(ui, rect, kind, place_action(PAINT_STAGE, stage));
    } else {
        widget_icon(&ui->canvas, rect_middle(rect), kind, ui->theme.line);
    }
}

static void stage_row(ui_state *ui, ui_card *card) {
    const int stage = paint_of(ui->view)->stage;
    const draw_rect row = card_row(card, widget_button_height(&ui->canvas));
    draw_point at = {row.x, rect_middle(row).y};
    at.x = canvas_text(&ui->canvas, at,
                       style_bold(ui->layout.compact ? TEXT_LARGE : 24, ui->theme.text),
                       walk_stage_name(stage));
    draw_rect square = rect_column(row, rect_right(row) - row.height, row.height);
    if (stage != STAGE_REVIEW) {
        const short_text text = short_text_of("%d of %d", stage + 1, FACE_COUNT);
        canvas_text(&ui->canvas, (draw_point){at.x + 10, at.y + 1},
                    style_regular(TEXT_SMALL, ui->theme.muted), text.text);
    }
    stage_button(ui, square, ICON_FORWARD, stage + 1);
    square.x -= square.width + 5;
    stage_button(ui, square, ICON_BACK, stage - 1);
}

static float hold_card(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    const bool untouched = paint->verdict.counts[STICKER_BLANK] == sticker_count(paint->size);
    ui_card card = card_begin(&ui->canvas, area, ui->layout.compact ? NULL : "ENTER MY CUBE");
    stage_row(ui, &card);
    card_space(&card);
    card_text(&card, walk_instruction(paint->previous_stage, paint->stage));
    const short_text marks = walk_landmarks(&paint->verdict.cube, paint->stage, &ui->palette.names);
    if (marks.text[0] != '\0') {
        card_space(&card);
        add_sentence(&card, ui->theme.text, marks.text);
    }
    if (paint->stage == 0 || (paint->stage != STAGE_REVIEW && !ui->layout.compact)) {
        card_space(&card);
        card_note(&card,
                  "Type the colours’ initials row by row from the top left, or pick a colour and "
                  "click stickers.");
    }
    const bool can_undo = painting_can_undo(paint_painting(paint));
    const button_spec tools[] = {
        {place_action(PAINT_UNDO, 0), "Undo", "Ctrl+Z", BUTTON_ON_CARD, !can_undo},
        {place_action(PAINT_CLEAR, 0), "Clear", "", BUTTON_ON_CARD, untouched}};
    card.next.width = fminf(card.next.width, MAX_TOOLS_WIDTH);
    card_buttons(&card, tools, COUNT_OF(tools));
    return card_end(&card);
}

/* ---- The verdict ---- */

/* A button whose label may take two lines. */
static void offer_button(ui_state *ui, ui_card *card, int offer, const char *label) {
    const bool compact = ui->layout.compact;
    const bool previewed = offer == paint_of(ui->view)->picked_offer;
    const text_style style =
        style_regular(compact ? 12 : TEXT_BODY, previewed ? ui->theme.on_accent : ui->theme.text);
    const float padding = compact ? 4 : 7;
    const float width = card->next.width - 4 * padding;
    card->next.y += compact ? 4 : 6;
    const draw_rect rect =
        card_row(card, canvas_paragraph_height(&ui->canvas, width, style, label) + 2 * padding);
    canvas_button(&ui->canvas, rect, place_action(PAINT_TAKE_OFFER, offer));
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS, previewed ? ui->theme.accent : ui->theme.button);
    canvas_outline(&ui->canvas, rect, BUTTON_RADIUS, 1, colour_faded(ui->theme.line, 0.6F));
    canvas_paragraph(&ui->canvas, (draw_rect){rect.x + 2 * padding, rect.y + padding, width, 0},
                     style, label);
}

/* The text under the buttons gets the height of the longest, so that hovering moves nothing. */
static void list_offers(ui_state *ui, ui_card *card, const char *idle_text) {
    const painting_verdict *verdict = &paint_of(ui->view)->verdict;
    const text_style style = style_regular(ui->layout.compact ? 12 : TEXT_SMALL, ui->theme.muted);
    const int previewed = paint_of(ui->view)->picked_offer;
    repair_words words[COUNT_OF(verdict->offers)];
    float height = canvas_paragraph_height(&ui->canvas, card->next.width, style, idle_text);
    for (int offer = 0; offer < verdict->offer_count; offer++) {
        words[offer] = text_repair(&verdict->cube, &verdict->offers[offer], &ui->palette.names);
        offer_button(ui, card, offer, words[offer].label.text);
        height = fmaxf(height, canvas_paragraph_height(&ui->canvas, card->next.width, style,
                                                       words[offer].text.text));
    }
    card_space(card);
    canvas_paragraph(&ui->canvas, card_row(card, height), style,
                     previewed != NO_OFFER ? words[previewed].text.text : idle_text);
}

static void explain_impossible(ui_state *ui, ui_card *card) {
    const painting_verdict *verdict = &paint_of(ui->view)->verdict;

    add_title(ui, card, ui->theme.bad, "No turns can solve this");
    add_sentence(card, ui->theme.text,
                 text_fault(&verdict->cube, &verdict->fault, ui->palette.names).text);
    const cube_repair *last =
        &verdict->offers[verdict->offer_count > 0 ? verdict->offer_count - 1 : 0];
    if (last->kind == REPAIR_REASSEMBLE) {
        list_offers(ui, card, text_repair(&verdict->cube, last, &ui->palette.names).text.text);
    } else if (verdict->offer_count > 0) {
        list_offers(ui, card,
                    "The likeliest repair is first. Point at one to see it, and compare it with "
                    "your cube.");
    } else {
        list_offers(
            ui, card,
            "More than two things are wrong. Go back through the faces, and compare the marked "
            "stickers with your cube.");
    }
}

static void explain_legal(ui_state *ui, ui_card *card) {
    const game_paint *paint = paint_of(ui->view);
    add_title(ui, card, ui->theme.good, "This cube can be solved");
    if (!sticker_set_is_empty(painting_now(paint_painting(paint))->repaired) &&
        paint->stage == STAGE_REVIEW) {
        card_note(card,
                  "Compare the outlined stickers with your cube. Undo takes the repair back.");
    } else if (!sticker_set_is_empty(paint->verdict.forced)) {
        card_note(card, "The small stickers were filled in for you. Compare them with your cube.");
    }
}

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
        card_note(card, "Small stickers follow from the others. Type over them, or skip them with "
                        "the arrow keys.");
    }
}

static float verdict_card(ui_state *ui, draw_rect area) {
    const verdict_kind kind = paint_of(ui->view)->verdict.kind;
    ui_card card = card_begin(&ui->canvas, area, NULL);
    if (kind == VERDICT_LEGAL) {
        explain_legal(ui, &card);
    } else if (kind == VERDICT_IMPOSSIBLE) {
        explain_impossible(ui, &card);
    } else {
        explain_unfinished(ui, &card);
    }
    return card_end(&card);
}

/* What matters more comes first, since a small window shows only that without scrolling. */
static float draw_cards(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    if (paint->stage == STAGE_REVIEW) {
        area.y = verdict_card(ui, area) + ui->layout.gap;
        return hold_card(ui, area);
    }
    if (paint->verdict.kind == VERDICT_UNFINISHED && sticker_set_is_empty(paint->verdict.forced)) {
        return hold_card(ui, area);
    }
    area.y = hold_card(ui, area) + ui->layout.gap;
    return verdict_card(ui, area);
}

/* There is no front mark, since each face in turn comes to the front and keeps its own name. */
const place_view paint_view = {.cards = draw_cards,
                               .bar = draw_bar,
                               .stage = draw_stage,
                               .hover = hover,
                               .hides_front_mark = true};
