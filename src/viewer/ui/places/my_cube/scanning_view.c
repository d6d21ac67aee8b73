/* Scan: the camera or a photo on the stage, and the six sides so far beside it. */
#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/scanning.h"
#include "viewer/ui/places/my_cube/parts.h"
#include "viewer/ui/spoken.h"

#include <string.h>

enum { LARGEST_SLOT = 72 };

static const cube_side *shown_side(const ui_state *ui) {
    const game_scanning *scanning = scanning_of(ui->view);
    const int index = scanning_shown_side(scanning);
    return index != NO_SIDE ? &scanning->sides.of[index] : NULL;
}

static int count_in(const ui_state *ui) {
    return FACE_COUNT - sides_count(&scanning_of(ui->view)->sides, SIDE_MISSING);
}

/* Such a cube has no centre to name a missing side by, so the person is led round it. */
static bool needs_a_route(const ui_state *ui) {
    const int size = sides_size(&scanning_of(ui->view)->sides);
    return size >= BIG_CUBE_SIZE && size % 2 == 0;
}

/* ---- The stage ---- */

/* From 0 to 1 across and down its picture. */
static draw_point corner_share(const cube_side *side, int corner) {
    const draw_point at = side->grid.corners[corner];
    return (draw_point){fminf(fmaxf(at.x / (float)side->seen.image.width, 0), 1),
                        fminf(fmaxf(at.y / (float)side->seen.image.height, 0), 1)};
}

/* Whoever cannot drag a corner gets a slider for each way. */
static void describe_corner(ui_state *ui, draw_point at, int corner) {
    const draw_point share = corner_share(shown_side(ui), corner);
    for (int down = 0; down < 2; down++) {
        const short_text label =
            short_text_of("Corner %d, per cent %s", corner + 1, down ? "down" : "across");
        canvas_describe(
            &ui->canvas, rect_centred((draw_rect){at.x, at.y, 0, 0}, FINGER_SIZE, FINGER_SIZE),
            (ui_element){.role = ROLE_SLIDER,
                         .label = label.text,
                         .value = (int32_t)lroundf(100 * (down ? share.y : share.x)),
                         .steps = 100,
                         .action = action_with(ACTION_SLIDE_CORNER, 2 * corner + down, 0)});
    }
}

static ui_action translate(ui_state *ui, ui_action action) {
    if (action.id != ACTION_SLIDE_CORNER || shown_side(ui) == NULL) {
        return action;
    }
    const int corner = action.subject / 2;
    draw_point share = corner_share(shown_side(ui), corner);
    *(action.subject % 2 == 0 ? &share.x : &share.y) = (float)action.value / 100;
    return place_action(SCANNING_CORNER + corner,
                        (int)(lroundf(share.x * CORNER_STEPS) * (CORNER_STEPS + 1) +
                              lroundf(share.y * CORNER_STEPS)));
}

static void draw_adjustable(ui_state *ui, draw_rect area, const cube_side *side) {
    const shown_picture shown = parts_picture(ui, rect_inset(area, ui->layout.phone ? 16 : 12),
                                              &side->seen.image, side->stamp, false);
    parts_outline(ui, shown, &side->grid, ui->theme.accent_hovered);
    for (int corner = 0; corner < GRID_CORNERS; corner++) {
        const draw_point at = parts_on_picture(shown, side->grid.corners[corner]);
        widget_handle(&ui->canvas, at, shown.rect, CORNER_STEPS,
                      place_action(SCANNING_CORNER + corner, 0));
        describe_corner(ui, at, corner);
    }
}

static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    const game_scanning *scanning = scanning_of(ui->view);
    if (shown_side(ui) != NULL) {
        draw_adjustable(ui, rect, shown_side(ui));
    } else if (scanning->finder.on) {
        parts_viewfinder(ui, rect, &scanning->finder, scanning_aim(scanning) == AIM_NEW_FACE);
    } else if (count_in(ui) == FACE_COUNT) {
        parts_placeholder(
            ui, rect, "All six sides are in",
            short_text_of("%s one to see its picture, to adjust it or to take it again.",
                          ui_capital_verb(ui))
                .text);
    } else {
        parts_placeholder(ui, rect,
                          ui->layout.touch ? "Add photos of your cube"
                                           : "Drop photos of your cube here",
                          "One of each side, taken straight on. Any order and any way up will do. "
                          "Nothing is stored or sent.");
    }
    return (draw_rect){0};
}

/* ---- The six sides ---- */

/* A side that is missing shows a centre that is, where that is known. */
static void draw_slot(ui_state *ui, draw_rect rect, int index, unsigned *missing) {
    const game_scanning *scanning = scanning_of(ui->view);
    const cube_side *side = &scanning->sides.of[index];
    const int size = count_in(ui) > 0 ? sides_size(&scanning->sides) : ui->view->cube->size;
    uint8_t blank[FACE_MAX_STICKERS];
    memset(blank, STICKER_BLANK, sizeof blank);
    if (side->state == SIDE_MISSING && *missing != 0) {
        blank[size * size / 2] = (uint8_t)__builtin_ctz(*missing);
        *missing &= *missing - 1;
    }
    const bool has_colours =
        side->state == SIDE_READ || side->state == SIDE_REPEATED || side->moved;
    if (side->state != SIDE_MISSING) {
        const short_text label =
            short_text_of("Side %d: %s", index + 1,
                          has_colours ? spoken_face(&ui->palette.names, size, side->colours).text
                                      : "not found in its picture");
        widget_item(&ui->canvas, rect,
                    (ui_element){.label = label.text,
                                 .chosen = index == scanning_shown_side(scanning),
                                 .action = place_action(SCANNING_OPEN, index)},
                    2);
    }
    parts_face(ui, rect_inset(rect, 0.08F * rect.width), size, has_colours ? side->colours : blank);
    if (side->state == SIDE_NOT_FOUND || side->state == SIDE_REPEATED) {
        const draw_rect badge = {rect_right(rect) - 16, rect.y, 16, 16};
        canvas_box(&ui->canvas, badge, 8, ui->theme.bad);
        canvas_label(&ui->canvas, badge, 0.5F, style_bold(12, ui->theme.card), "!");
    }
}

static short_text missing_in_words(const ui_state *ui) {
    const int left = FACE_COUNT - count_in(ui);
    unsigned missing = sides_missing_centres(&scanning_of(ui->view)->sides);
    const int size = sides_size(&scanning_of(ui->view)->sides);
    short_text words = short_text_of("%d of %d sides", count_in(ui), FACE_COUNT);
    if (size >= BIG_CUBE_SIZE) {
        short_text_add(&words, " of a %dx%d", size, size);
    }
    short_text_add(&words, ".%s",
                   left == FACE_COUNT ? " It can be any size from 2x2 to 7x7."
                   : left > 0 && needs_a_route(ui)
                       ? " To miss none, go round four sides, and then show the top and the bottom."
                       : "");
    for (int i = 0; missing != 0; i++, missing &= missing - 1) {
        short_text_add(&words, "%s%s%s",
                       i == 0          ? " Still missing: the "
                       : i == left - 1 ? " and "
                                       : ", ",
                       ui->palette.names.of[__builtin_ctz(missing)],
                       i < left - 1 ? ""
                       : left == 1  ? " centre."
                                    : " centres.");
    }
    return words;
}

static float draw_sides(ui_state *ui, draw_rect area) {
    const float width = fminf(area.width / FACE_COUNT, LARGEST_SLOT);
    unsigned missing = sides_missing_centres(&scanning_of(ui->view)->sides);
    ui_card card = card_without_edges(&ui->canvas, area);
    const draw_rect row = card_row(&card, width);
    for (int i = 0; i < FACE_COUNT; i++) {
        draw_slot(ui, rect_column(row, row.x + (float)i * width, width), i, &missing);
    }
    if (ui->layout.phone &&
        ui->layout.compact) { /* the slots say as much, and the camera needs the room */
        canvas_describe_as(&ui->canvas, row, ROLE_STATUS, missing_in_words(ui).text);
        return card.next.y;
    }
    card_space(&card);
    card_note(&card, missing_in_words(ui).text);
    if (count_in(ui) > 0 && shown_side(ui) == NULL && !ui->layout.compact) {
        card_note(
            &card,
            short_text_of("If one is wrong, %s it to adjust or remove it.", ui_verb(ui)).text);
    }
    return card.next.y;
}

/* ---- The words ---- */

static void explain_side(ui_state *ui, ui_card *card, const cube_side *side) {
    const char *name = side->seen.name.text[0] != '\0' ? side->seen.name.text : "this picture";
    const int size = side->seen.grid.size;
    const short_text text =
        side->state == SIDE_REPEATED
            ? short_text_of(
                  "The side in %s looks like one that is in already. If it is, remove it.", name)
        : side->state != SIDE_NOT_FOUND
            ? short_text_of("If the outline is off in %s, drag its corners.", name)
        : size != 0
            ? short_text_of("The cube in %s looks like a %dx%d, not a %dx%d. Choose the right "
                            "size, or drag the four corners onto its side.",
                            name, size, size, side->grid.size, side->grid.size)
            : short_text_of("No side was found in %s. Drag the four corners onto the corners of "
                            "the side.",
                            name);
    parts_title(ui, card, side->state == SIDE_REPEATED ? "The same side twice?" : "Mark the side");
    parts_sentence(ui, card, ui->theme.text, text.text);
}

static void explain_camera(ui_state *ui, ui_card *card) {
    static const char *const advice[] = {
        [AIM_NO_FACE] = "Hold one side flat to the camera. Any order, any way up.",
        [AIM_NEW_FACE] = "Hold still, and it is taken.",
        [AIM_JUST_TAKEN] = "Got it! Turn the whole cube to another side.",
        [AIM_SEEN_FACE] = "You have shown that side before. Find one that is missing.",
        [AIM_OTHER_SIZE] = "That looks like a cube of another size. Show the whole side."};
    static const char *const route[FACE_COUNT + 1] = {
        [4] = "Got it! If that was all the way round, tip the cube to show its top.",
        [5] = "Got it! Now turn it over, to show the last side."};
    parts_title(ui, card, count_in(ui) == 0 ? "Show any side" : "Show the next side");
    const float top = card->next.y;
    const camera_aim aim = scanning_aim(scanning_of(ui->view));
    const char *next = route[count_in(ui)] != NULL
                           ? route[count_in(ui)]
                           : "Got it! Turn the whole cube to the left, to show the next side.";
    parts_sentence(ui, card, aim == AIM_JUST_TAKEN ? ui->theme.good : ui->theme.text,
                   aim == AIM_JUST_TAKEN && needs_a_route(ui) ? next : advice[aim]);
    card->next.y = fmaxf(card->next.y, top + (!ui->layout.compact ? 46.0F
                                              : ui->layout.phone  ? 40.0F
                                                                  : 36.0F)); /* so nothing jumps */
}

static float draw_words(ui_state *ui, draw_rect area) {
    const game_scanning *scanning = scanning_of(ui->view);
    ui_card card = card_without_edges(&ui->canvas, area);
    if (shown_side(ui) != NULL) {
        explain_side(ui, &card, shown_side(ui));
    } else if (scanning->finder.on) {
        explain_camera(ui, &card);
    } else if (count_in(ui) == FACE_COUNT) {
        parts_title(ui, &card, "That is every side");
    } else {
        parts_title(ui, &card, count_in(ui) == 0 ? "Show me your cube" : "Add the other sides");
        parts_sentence(ui, &card, ui->theme.text,
                       scanning->finder.problem.text[0] != '\0'
                           ? short_text_of("%s You can use a photo of each side, or paint the "
                                           "colours in by hand.",
                                           scanning->finder.problem.text)
                                 .text
                           : "One photo of each side, in any order and any way up.");
    }
    return card.next.y;
}

static float draw_body(ui_state *ui, draw_rect area) {
    return draw_sides(
        ui, rect_row(area, draw_words(ui, area) + (ui->layout.compact ? 5.0F : 10.0F), 0));
}

/* ---- The buttons ---- */

static void side_buttons(ui_state *ui, ui_card *card) {
    static const char *const sizes[] = {"2x2", "3x3", "4x4", "5x5", "6x6", "7x7"};
    card_space(card);
    const draw_rect row = card_row(card, widget_button_height(&ui->canvas));
    const bool repeated = shown_side(ui)->state == SIDE_REPEATED;
    const button_spec remove = parts_button("Remove", repeated ? "Enter" : "", SCANNING_REMOVE, 0);
    const button_spec use =
        parts_button("Use this side", repeated ? "" : "Enter", SCANNING_CONFIRM, 0);
    widget_segments(&ui->canvas, row, sizes, COUNT_OF(sizes),
                    (ui_element){.label = "Size",
                                 .value = shown_side(ui)->grid.size - CUBE_MIN_SIZE,
                                 .action = place_action(SCANNING_SIZE, 0)});
    button_spec specs[] = {repeated ? use : remove, repeated ? remove : use};
    specs[1].look = BUTTON_PRIMARY;
    card_buttons(card, specs, COUNT_OF(specs));
}

static void other_buttons(ui_state *ui, ui_card *card) {
    const game_scanning *scanning = scanning_of(ui->view);
    button_spec specs[2];
    int count = 0;
    if (scanning->finder.on) {
        specs[count++] = parts_button("Take it now", "", SCANNING_TAKE, 0);
    } else if (count_in(ui) < FACE_COUNT) {
        specs[count++] =
            parts_button(scanning->finder.has_failed ? "Retry camera" : "Use the camera", "",
                         SCANNING_CAMERA, 0);
    }
    if (count_in(ui) > 0) {
        specs[count++] = parts_button("Start over", "", SCANNING_CLEAR, 0);
    } else if (follow_is_under_way(ui->view)) {
        specs[count++] = parts_button("Back to my moves", "", SCANNING_RESUME, 0);
    }
    card_buttons(card, specs, count);
}

static float draw_footer(ui_state *ui, draw_rect area) {
    const bool keys = !ui->layout.compact;
    ui_card card = card_without_edges(&ui->canvas, area);
    if (shown_side(ui) != NULL) {
        side_buttons(ui, &card);
        return card.next.y;
    }
    button_spec ways[] = {parts_button("Use photos", keys ? "f" : "", SCANNING_PHOTOS, 0),
                          parts_button("Paint by hand", keys ? "h" : "", SCANNING_PAINT, 0)};
    if (count_in(ui) == FACE_COUNT) {
        parts_large_button(ui, &card, parts_button("Check my cube", "Enter", SCANNING_CHECK, 0));
    } else if (!scanning_of(ui->view)->finder.on && !ui->layout.phone) {
        parts_large_button(ui, &card, ways[0]);
        card_buttons(&card, &ways[1], 1);
    } else {
        ways[0].look = scanning_of(ui->view)->finder.on ? BUTTON_ON_CARD : BUTTON_PRIMARY;
        card_buttons(&card, ways, COUNT_OF(ways));
    }
    other_buttons(ui, &card);
    return card.next.y;
}

static void draw_panel(ui_state *ui, draw_rect rect) {
    parts_panel(ui, rect, STEP_SCAN, draw_body, draw_footer);
}

static phone_plan plan_phone(const ui_state *ui) {
    (void)ui;
    return (phone_plan){
        .head = draw_words, .body = draw_sides, .foot = draw_footer, .least_body = LARGEST_SLOT};
}

const place_view scanning_view = {.panel = draw_panel,
                                  .phone = plan_phone,
                                  .translate = translate,
                                  .stage = draw_stage,
                                  .fills_stage = true,
                                  .layout = {.wide_side = true, .bar = BAR_NEVER}};
