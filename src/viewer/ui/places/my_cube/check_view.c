/* Check: the cube as it has come in, a question about each sticker that is in doubt, and whether it
 * can be solved. */
#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "core/text/fault_words.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/paint/doubts.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/my_cube/paint_stage.h"
#include "viewer/ui/places/my_cube/parts.h"

enum { COLOURS_IN_A_ROW = 3, REPAIRS_HEIGHT = 280 };

/* An offer is shown for as long as it is pointed at. */
static ui_action hover(ui_action left, ui_action entered) {
    if (is_place_action(entered, PAINT_TAKE_OFFER)) {
        return place_action(PAINT_PICK_OFFER, entered.value);
    }
    return is_place_action(left, PAINT_TAKE_OFFER) ? place_action(PAINT_PICK_OFFER, NO_OFFER)
                                                   : (ui_action){0};
}

static short_text how_to_hold(const ui_state *ui) {
    const game_paint *paint = paint_of(ui->view);
    const short_text marks = walk_landmarks(&paint->verdict.cube, paint->stage, &ui->palette.names);
    return paint->size > 2 && marks.text[0] != '\0'
               ? short_text_of("Hold your cube with the %s.", marks.text)
               : short_text_of("Hold your cube so that it matches the 3D one.");
}

/* ---- Asking about a sticker ---- */

static void colour_button(ui_state *ui, draw_rect rect, int colour) {
    const float side = fminf(rect.height - 16, rect.width / 4);
    const draw_rect sticker = {rect.x + 8, rect_middle(rect).y - side / 2, side, side};
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS, ui->theme.button);
    widget_item(&ui->canvas, rect,
                (ui_element){.label = ui->palette.names.of[colour],
                             .action = place_action(PAINT_TYPE, colour)},
                0);
    net_draw_sticker(ui, sticker, colour);
    canvas_label(&ui->canvas, rect_column(rect, rect_right(sticker) + 6, rect.width - side - 16), 0,
                 style_regular(ui->layout.compact ? 12 : TEXT_LARGE, ui->theme.text),
                 ui->palette.names.of[colour]);
}

static bool is_worth_rescanning(const game_paint *paint) {
    return paint_is_scanned(paint) && doubts_are_many(&paint->scan, &paint->verdict.cube);
}

/* Too much light bleaches a colour to white. Other colours run together in too little. */
static short_text advice_on_light(const ui_state *ui) {
    const scan_reading *scan = &paint_of(ui->view)->scan;
    int pair[2];
    if (!doubts_between_two(scan, scan->doubtful, pair)) {
        return short_text_of("Scanning again, in even daylight, may be quicker.");
    }
    return short_text_of("In them, %s and %s look alike. Scanning again in %s may be quicker.",
                         ui->palette.names.of[pair[0]], ui->palette.names.of[pair[1]],
                         pair[0] == COLOUR_WHITE ? "softer light" : "bright daylight");
}

static short_text doubts_in_words(const ui_state *ui, int doubts) {
    const game_paint *paint = paint_of(ui->view);
    if (paint->scan.all_listed && paint->scan.rival_count > 0) {
        return short_text_of("The pictures fit more than one cube. The grey stickers are where "
                             "those differ, and an answer or two will tell which is yours.");
    }
    return short_text_of("The pictures left %d grey %s in doubt.%s%s", doubts,
                         doubts == 1 ? "sticker" : "stickers",
                         is_worth_rescanning(paint) ? " " : "",
                         is_worth_rescanning(paint) ? advice_on_light(ui).text : "");
}

/* On a big cube the person has to count to find it. */
static short_text question(const game_paint *paint) {
    const int place = paint_painting(paint)->cursor % (paint->size * paint->size);
    return paint->size < BIG_CUBE_SIZE
               ? short_text_of("What colour is the outlined sticker?")
               : short_text_of("What colour is in row %d, column %d?", place / paint->size + 1,
                               place % paint->size + 1);
}

static void ask(ui_state *ui, ui_card *card) {
    const int doubts = paint_of(ui->view)->verdict.counts[STICKER_BLANK];
    const float gap = ui->layout.compact ? 4 : 8;
    const float pitch = (card->next.width + gap) / COLOURS_IN_A_ROW;
    parts_title(ui, card, question(paint_of(ui->view)).text);
    parts_sentence(ui, card, ui->theme.text, how_to_hold(ui).text);
    draw_rect row = {0};
    /* A phone has them in its foot. */
    for (int colour = 0; colour < COLOUR_COUNT && !ui->layout.phone; colour++) {
        const int column = colour % COLOURS_IN_A_ROW;
        if (column == 0) {
            card->next.y += gap;
            row = card_row(card, ui->layout.compact ? 30 : 48);
        }
        colour_button(ui, rect_column(row, row.x + (float)column * pitch, pitch - gap), colour);
    }
    if (doubts > 0) {
        card_space(card);
        card_note(card, doubts_in_words(ui, doubts).text);
    }
}

/* ---- The verdict ---- */

/* A button whose label may take two lines. */
static void offer_button(ui_state *ui, ui_card *card, int offer, const char *label) {
    const bool compact = ui->layout.compact && !ui->layout.phone;
    const bool previewed = offer == paint_of(ui->view)->picked_offer;
    const text_style style =
        style_regular(compact ? 12 : TEXT_BODY, previewed ? ui->theme.on_accent : ui->theme.text);
    const float padding = compact ? 4 : 7;
    const float width = card->next.width - 4 * padding;
    card->next.y += compact ? 4 : 6;
    const float height = canvas_paragraph_height(&ui->canvas, width, style, label);
    const draw_rect rect =
        card_row(card, fmaxf(height + 2 * padding, ui->layout.phone ? FINGER_SIZE : 0));
    /* A finger cannot hover, so its tap only shows the repair. */
    canvas_control(
        &ui->canvas, rect,
        (ui_element){
            .role = ui->layout.phone ? ROLE_RADIO : ROLE_BUTTON,
            .label = label,
            .chosen = previewed,
            .action = place_action(ui->layout.phone ? PAINT_PICK_OFFER : PAINT_TAKE_OFFER, offer)});
    canvas_box(&ui->canvas, rect, BUTTON_RADIUS, previewed ? ui->theme.accent : ui->theme.button);
    canvas_outline(&ui->canvas, rect, BUTTON_RADIUS, 1, colour_faded(ui->theme.line, 0.6F));
    canvas_paragraph(&ui->canvas,
                     (draw_rect){rect.x + 2 * padding, rect_middle(rect).y - height / 2, width, 0},
                     style, label);
}

/* Colours alone do not tell one exchange of stickers from another. */
static short_text offer_label(const painting_verdict *verdict, int offer, short_text label) {
    const cube_repair *repair = &verdict->offers[offer];
    bool needs_place = verdict->cube.size >= BIG_CUBE_SIZE;
    for (int other = 0; other < verdict->offer_count; other++) {
        needs_place |= other != offer && verdict->offers[other].kind == repair->kind;
    }
    if (needs_place && repair->step_count > 0 && repair->steps[0].kind < REPAIR_FACE_TURNED) {
        short_text_add(&label, ": %s", walk_whereabouts(verdict->cube.size, repair->changed).text);
    }
    return label;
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
        offer_button(ui, card, offer, offer_label(verdict, offer, words[offer].label).text);
        height = fmaxf(height, canvas_paragraph_height(&ui->canvas, card->next.width, style,
                                                       words[offer].text.text));
    }
    card_space(card);
    widget_paragraph(&ui->canvas, card_row(card, height), style,
                     previewed != NO_OFFER ? words[previewed].text.text : idle_text);
}

static void explain_impossible(ui_state *ui, ui_card *card) {
    const painting_verdict *verdict = &paint_of(ui->view)->verdict;
    const short_text fault = text_fault(&verdict->cube, &verdict->fault, ui->palette.names);
    const bool may_be_slip =
        verdict->offer_count > 0 && verdict->offers[0].kind != REPAIR_REASSEMBLE;
    parts_title(ui, card, may_be_slip ? "Some stickers seem to be off" : "No turns can solve this");
    card_paragraph(card, style_regular(TEXT_BODY, ui->theme.bad),
                   short_text_of("%s.", short_text_capital(fault.text).text).text);
    if (verdict->offer_count == 0) {
        list_offers(ui, card,
                    short_text_of("More than two things are wrong. %s each sticker that differs "
                                  "from your cube, or start again.",
                                  ui_capital_verb(ui))
                        .text);
        return;
    }
    const cube_repair *last = &verdict->offers[verdict->offer_count - 1];
    list_offers(ui, card,
                last->kind == REPAIR_REASSEMBLE
                    ? text_repair(&verdict->cube, last, &ui->palette.names).text.text
                    : short_text_of("%s a repair to see it, and take it if it matches your cube.",
                                    ui->layout.phone ? ui_capital_verb(ui) : "Point at")
                          .text);
}

/* Dozens of guesses cannot be compared on the net, so each side is shown large in turn, in the
 * order of painting. */
static void compare_sides(ui_state *ui, ui_card *card, int guesses) {
    int stage = -1;
    for (int i = 0; i < STAGE_REVIEW; i++) {
        stage = (int)walk_face(i) + 1 == ui->enlarged_face ? i : stage;
    }
    const bool is_last = stage + 1 == STAGE_REVIEW;
    const button_spec next = {
        .label = stage < 0 ? "Compare one side at a time"
                 : is_last ? "Done comparing"
                           : "Next side",
        .action =
            action_with(ACTION_ENLARGE_FACE, 0, is_last ? 0 : (int32_t)walk_face(stage + 1) + 1),
        .look = BUTTON_ON_CARD};
    parts_sentence(ui, card, ui->theme.text,
                   stage <= 0 ? how_to_hold(ui).text : walk_instruction(stage, stage));
    card_note(card, short_text_of("%d outlined stickers are guesses. If one differs, %s it.",
                                  guesses, ui_verb(ui))
                        .text);
    card_buttons(card, &next, 1);
}

static void explain_legal(ui_state *ui, ui_card *card) {
    const game_paint *paint = paint_of(ui->view);
    const bool is_mirrored = paint_is_scanned(paint) && painting_is_mirrored(&paint->verdict.cube);
    const sticker_set outlined = painting_now(paint_painting(paint))->repaired;
    parts_title(ui, card, "Is this your cube?");
    if (paint_is_scanned(paint) && !is_mirrored && sticker_set_count(outlined) >= MANY_DOUBTS &&
        sticker_set_is_empty(sticker_set_without(outlined, paint->scan.doubtful))) {
        compare_sides(ui, card, sticker_set_count(outlined));
        return;
    }
    parts_sentence(ui, card, ui->theme.text, how_to_hold(ui).text);
    card_space(card);
    parts_sentence(ui, card, ui->theme.muted,
                   short_text_of("If a sticker differs, %s it.", ui_verb(ui)).text);
    card_space(card);
    if (is_mirrored) {
        const button_spec back = parts_button("Mirror it back", "", PAINT_MIRROR, 0);
        card_paragraph(card, style_regular(TEXT_BODY, ui->theme.bad),
                       "This is how a usual cube looks in a mirror. Some front cameras save their "
                       "pictures so.");
        card_buttons(card, &back, 1);
    } else if (!sticker_set_is_empty(outlined)) {
        card_note(card,
                  paint->size < BIG_CUBE_SIZE
                      ? "Compare the outlined stickers with your cube. Undo takes the repair back."
                      : "Compare the outlined stickers with your cube. Undo takes them back.");
    } else if (!sticker_set_is_empty(paint->verdict.forced)) {
        card_note(card, "The small stickers were filled in for you. Compare them with your cube.");
    }
}

static float draw_body(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (paint_is_asking(paint)) {
        ask(ui, &card);
    } else if (paint->verdict.kind == VERDICT_LEGAL) {
        explain_legal(ui, &card);
    } else if (paint->verdict.kind == VERDICT_IMPOSSIBLE) {
        explain_impossible(ui, &card);
    } else {
        parts_title(ui, &card, "Some stickers are still in doubt");
    }
    return card.next.y;
}

/* ---- The buttons ---- */

/* The one that goes on. Its label is NULL if there is none. */
static button_spec main_button(const ui_state *ui) {
    const game_paint *paint = paint_of(ui->view);
    const bool has_doubts = paint->verdict.counts[STICKER_BLANK] > 0;
    button_spec main = parts_button(NULL, "Enter", PAINT_PROCEED, 0);
    if (paint_is_asking(paint)) {
        const int sticker = walk_sticker_at(paint->size, paint_painting(paint)->cursor);
        const bool is_blank = paint->verdict.cube.stickers[sticker] == STICKER_BLANK;
        if (is_blank && paint_is_scanned(paint) && paint->size >= BIG_CUBE_SIZE) {
            return parts_button("Use the best guess", ui->layout.compact ? "" : "a", PAINT_GUESS,
                                0);
        }
        main.label = is_blank ? NULL : "It is right as it is";
        return main;
    }
    main.look = BUTTON_PRIMARY;
    if (paint->verdict.kind == VERDICT_LEGAL) {
        main.label = follow_of(ui->view)->wants_lesson && follow_can_teach(paint->size)
                         ? "Yes, teach me"
                         : "Yes, solve it";
    } else if (has_doubts || paint->verdict.offer_count > 0) {
        main.label = has_doubts                        ? "Look at them"
                     : paint->picked_offer != NO_OFFER ? "Take Repair"
                                                       : "Show Repair";
    }
    return main;
}

static float draw_footer(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    const bool lesson = follow_of(ui->view)->wants_lesson;
    const bool is_ready = !paint_is_asking(paint) && paint->verdict.kind == VERDICT_LEGAL;
    const char *teach = ui->layout.phone ? "Teach me" : "Teach me on it instead";
    button_spec specs[] = {parts_button("Undo", ui->layout.compact ? "" : "Ctrl+Z", PAINT_UNDO, 0),
                           paint_is_scanned(paint)
                               ? parts_button("Back to Scan", "", PAINT_LEAVE, 0)
                               : parts_button("Clear", "", PAINT_CLEAR, 0),
                           main_button(ui)};
    specs[0].disabled = !painting_can_undo(paint_painting(paint));
    ui_card card = card_without_edges(&ui->canvas, area);
    if (is_ready) {
        parts_large_button(ui, &card, specs[2]);
        specs[2] = parts_button(lesson ? "Just solve it" : teach, "", PAINT_ACCEPT, !lesson);
        specs[2].label = follow_can_teach(paint->size) ? specs[2].label : NULL;
    }
    /* A phone has room for one row of these, and has the second in More as well. */
    if (is_worth_rescanning(paint)) {
        specs[1] = parts_button("Scan again", ui->layout.compact ? "" : "s", PAINT_RESCAN, 0);
        if (ui->layout.phone && is_place_action(specs[2].action, PAINT_GUESS)) {
            specs[2].label = "Best guess";
        } else if (ui->layout.phone && paint_is_asking(paint)) {
            specs[2].label = specs[2].label != NULL ? "It is right" : NULL;
        }
    } else if (ui->layout.phone && paint_is_asking(paint) && specs[2].label != NULL) {
        specs[1] = specs[2];
        specs[2].label = NULL;
    }
    const bool has_third = specs[2].label != NULL;
    if (has_third && !ui->layout.phone) {
        card_buttons(&card, &specs[2], 1);
    }
    card_buttons(&card, specs, has_third && ui->layout.phone ? 3 : 2);
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, STEP_CHECK, draw_body, draw_footer);
}

/* ---- On a phone ---- */

static float phone_foot(ui_state *ui, draw_rect area) {
    const game_paint *paint = paint_of(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (paint_is_asking(paint)) {
        colour_chip chips[COLOUR_COUNT];
        for (int colour = 0; colour < COLOUR_COUNT; colour++) {
            const char *name = ui->palette.names.of[colour];
            chips[colour] = (colour_chip){
                {.label = name, .action = place_action(PAINT_TYPE, colour)}, name, ui->theme.text};
        }
        parts_colour_row(ui, &card, chips);
    }
    return draw_footer(ui, card.next);
}

/* A question stands above the cube. Repairs are buttons, so they go below it. */
static phone_plan plan_phone(const ui_state *ui) {
    const game_paint *paint = paint_of(ui->view);
    const bool has_repairs = !paint_is_asking(paint) && paint->verdict.kind == VERDICT_IMPOSSIBLE;
    const bool shows_one_face = paint_is_asking(paint) || ui->enlarged_face > 0;
    return (phone_plan){.head = has_repairs ? NULL : draw_body,
                        .body = has_repairs ? draw_body : NULL,
                        .foot = phone_foot,
                        .more = paint_stage_more,
                        .least_stage = shows_one_face ? paint_stage_least_height(ui) : 0,
                        .least_body = has_repairs ? REPAIRS_HEIGHT : 0,
                        .page = paint_painting(paint)->cursor,
                        .stage = STAGE_KEEPS_SIZE};
}

const place_view check_view = {.panel = draw_panel,
                               .phone = plan_phone,
                               .stage = paint_stage_draw,
                               .hover = hover,
                               .hides_front_mark = true,
                               .layout = {.wide_side = true, .bar = BAR_NEVER}};
