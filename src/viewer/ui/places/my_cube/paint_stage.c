#include "viewer/ui/places/my_cube/paint_stage.h"

#include "core/base/array.h"
#include "core/cube/orbits.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/ui/panels/net.h"
#include "viewer/ui/places/my_cube/parts.h"

enum { MIN_FACE_FOR_NAMES = 64, MIN_STICKER_FOR_MOUSE = 20 };
/* On a phone, so that a finger can hit each sticker of a face, or each face of the net. */
enum { MIN_FACE = 152, MAX_FACE = 280, MIN_NET_WIDTH = 204, MIN_NET_HEIGHT = 154 };
enum { MIN_CUBE = 72, WAY_BACK_WIDTH = 100, WAY_BACK_HEIGHT = 74 };

#define WIDE 1.15F /* times its height: the parts of such a stage lie side by side */

/* The names go in the net's empty corners. The front has no such room, and needs no name. */
static void name_faces(ui_state *ui, const net_geometry *net) {
    for (int stage = 1; stage < STAGE_REVIEW; stage++) {
        const cube_face face = walk_face(stage);
        const bool current = stage == paint_of(ui->view)->stage;
        const bool in_belt = face_axis(face) != AXIS_Y;
        const draw_rect rect = net_face(net, face);
        const draw_rect above = rect_row(rect, rect.y - 26, 20);
        const draw_rect beside = {rect_right(rect) + 12, rect.y, rect.width, rect.height / 2};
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

/* Takes a part of `rect`, of this width if it is wide and else of this height, and leaves the rest.
 */
static draw_rect take_part(draw_rect *rect, float width, float height) {
    draw_rect part = *rect;
    if (rect->width > WIDE * rect->height) {
        part.width = fminf(width, rect->width);
        rect->width -= part.width;
        part.x = rect_right(*rect);
    } else {
        part.height = fminf(height, rect->height);
        rect->height -= part.height;
        part.y = rect_bottom(*rect);
    }
    return part;
}

/* ---- Where the net's stickers are too small for a finger, or on a big cube for the mouse ---- */

/* The side of a big cube's face on which a finger can hit each sticker. */
static float side_for_finger(int size) {
    return (float)size * (FINGER_SIZE + 4) + 8;
}

float paint_stage_least_height(const ui_state *ui) {
    const int size = paint_of(ui->view)->size;
    return size < BIG_CUBE_SIZE ? 0 : fminf(side_for_finger(size), ui->layout.content.width);
}

static const char *name_of(cube_face face) {
    int stage = 0;
    while (walk_face(stage) != face) {
        stage++;
    }
    return walk_stage_name(stage);
}

/* The whole net, in which a tap enlarges a face. */
static void draw_overview(ui_state *ui, draw_rect area, const cube_look *look) {
    const net_geometry net = net_fit(area, ui->layout.scale, look->cube.size, false);
    net_draw(ui, area, look, (net_options){0});
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        const draw_rect rect = rect_inset(net_face(&net, face), -net.face_gap / 2);
        if (canvas_button(&ui->canvas, rect, action_with(ACTION_ENLARGE_FACE, 0, (int32_t)face + 1),
                          short_text_of("Enlarge: %s", name_of(face)).text)) {
            canvas_outline(&ui->canvas, rect, 4, 2, ui->theme.accent_hovered);
        }
        net_describe_face(ui, look, face);
    }
}

/* Which face is enlarged, and the way back. */
static void draw_way_back(ui_state *ui, draw_rect area, cube_face face) {
    const button_spec back = {
        .action = action_of(ACTION_ENLARGE_FACE), .label = "All sides", .look = BUTTON_ON_CARD};
    ui_card card = card_without_edges(
        &ui->canvas, rect_centred(area, widget_button_width(&ui->canvas, &back), WAY_BACK_HEIGHT));
    widget_text(&ui->canvas, card_row(&card, 24), 0.5F, style_bold(TEXT_LARGE, ui->theme.text),
                short_text_of("%s side", name_of(face)).text);
    card_buttons(&card, &back, 1);
}

/* The face that is being painted or asked about, or else the one that was tapped, or else all. */
static draw_rect draw_for_finger(ui_state *ui, draw_rect rect) {
    const game_paint *paint = paint_of(ui->view);
    const cube_look look = paint_net_look(paint);
    const bool is_flat = ui_setting(ui, SETTING_VIEW) == VIEW_FLAT;
    if (paint->stage != STAGE_REVIEW || paint->picked_offer != NO_OFFER) {
        ui->enlarged_face = 0;
    }
    if (paint->stage == STAGE_REVIEW && ui->enlarged_face == 0) {
        const draw_rect net =
            is_flat
                ? rect
                : take_part(&rect,
                            fmaxf(fminf(0.54F * rect.width, 1.3F * rect.height), MIN_NET_WIDTH),
                            fmaxf(fminf(0.54F * rect.height, 0.75F * rect.width), MIN_NET_HEIGHT));
        draw_overview(ui, net, &look);
        return is_flat ? (draw_rect){0} : rect;
    }
    const cube_face face =
        ui->enlarged_face > 0 ? (cube_face)(ui->enlarged_face - 1) : walk_face(paint->stage);
    const float longer = fmaxf(rect.width, rect.height);
    float side = fminf(fmaxf(longer / 2, MIN_FACE), MAX_FACE);
    if (paint->size >= BIG_CUBE_SIZE) {
        const float wanted = ui->layout.phone
                                 ? side_for_finger(paint->size)
                                 : fminf(longer / 2, 1.5F * side_for_finger(paint->size));
        const float room = rect.width > WIDE * rect.height ? rect.width - WAY_BACK_WIDTH
                                                           : rect.height - WAY_BACK_HEIGHT;
        side = fmaxf(side, ui->enlarged_face > 0 ? fminf(wanted, room) : wanted);
        side = fminf(side, fminf(rect.width, rect.height));
    }
    const draw_rect all = rect;
    const draw_rect part = take_part(&rect, side, side);
    const bool is_alone = paint->size >= BIG_CUBE_SIZE && ui->enlarged_face == 0 &&
                          fminf(rect.width, rect.height) < MIN_CUBE;
    net_draw_face(ui, rect_inset(is_alone ? all : part, 4), &look, face);
    if (ui->enlarged_face > 0) {
        draw_way_back(ui, rect, face);
    }
    return is_flat || is_alone || ui->enlarged_face > 0 ? (draw_rect){0} : rect;
}

draw_rect paint_stage_draw(ui_state *ui, draw_rect rect) {
    draw_rect cube = rect;
    draw_rect net = rect;
    if (ui_setting(ui, SETTING_VIEW) == VIEW_FLAT) {
        cube = (draw_rect){0};
    } else {
        net = take_part(&cube, fminf(0.54F * rect.width, 1.3F * rect.height),
                        fminf(0.54F * rect.height, 0.75F * rect.width));
    }
    net = rect_inset(net, 0.03F * fminf(net.width, net.height));
    const net_geometry fitted = net_fit(net, ui->layout.scale, paint_of(ui->view)->size, false);
    const float least = ui->layout.phone               ? (float)FINGER_SIZE
                        : fitted.size >= BIG_CUBE_SIZE ? (float)MIN_STICKER_FOR_MOUSE
                                                       : 0;
    if (fitted.pitch - fitted.gap < least || ui->enlarged_face > 0) {
        return draw_for_finger(ui, rect);
    }
    draw_net(ui, net);
    return cube;
}

float paint_stage_more(ui_state *ui, draw_rect area) {
    const cube_painting *painting = paint_painting(paint_of(ui->view));
    button_spec specs[] = {parts_button("Redo", "", PAINT_REDO, 0),
                           parts_button("Clear", "", PAINT_CLEAR, 0),
                           parts_button("Back to Scan", "", PAINT_LEAVE, 0)};
    specs[0].disabled = painting->current + 1 == painting->count;
    ui_card card = card_without_edges(&ui->canvas, area);
    card_buttons(&card, specs, COUNT_OF(specs));
    return card.next.y + FINGER_GAP;
}
