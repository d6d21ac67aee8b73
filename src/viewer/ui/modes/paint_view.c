#include "viewer/ui/modes/paint_view.h"

#include "viewer/ui/panels/net.h"

#include <stdio.h>

enum { LEAST_FACE_FOR_NAMES = 64, NAMED_CHIP_WIDTH = 112, MOST_CHIP_WIDTH = 124 };

int paint_previewed_offer(const ui_state *ui) {
    const game_paint *paint = &ui->game->paint;
    for (int offer = 0; offer < paint->verdict.offer_count; offer++) {
        if (hit_is_for(&ui->hovered, command_with(COMMAND_MODE, PAINT_TAKE_OFFER, offer))) {
            return offer;
        }
    }
    return paint->picked_offer;
}

/* ---- The stage ---- */

/* In the net's empty corners. The front, which has none beside it, is plain from the rest. */
static void name_faces(ui_state *ui, const net_geometry *net) {
    for (int stage = 1; stage < STAGE_REVIEW; stage++) {
        const cube_face face = walk_face(stage);
        const bool current = stage == ui->game->paint.stage;
        const bool in_belt = face_axis(face) != AXIS_Y;
        const draw_rect rect = net_face(net, face);
        const draw_rect above = {rect.x, rect.y - 26, rect.width, 20};
        const draw_rect beside = {rect_right(rect) + 12, rect.y, rect.width, rect.height};
        canvas_label(ui, in_belt ? above : beside, in_belt ? 0.5F : 0,
                     regular(TEXT_SMALL, current ? ui->theme.text : ui->theme.muted),
                     walk_stage_name(stage));
    }
}

static void draw_net(ui_state *ui, draw_rect area, int offer) {
    const game_paint *paint = &ui->game->paint;
    const cube_look look = paint_net_look(paint, offer);
    const net_geometry net = net_fit(area, ui->layout.scale, paint->size, false);
    const draw_rect face = net_face(&net, walk_face(paint->stage));
    canvas_surface(ui, area);
    if (paint->stage != STAGE_REVIEW) {
        const float away = net.face_gap * 0.7F;
        canvas_outline(ui, rect_inset(face, -away), net.pitch * 0.17F + away,
                       fmaxf(net.face_gap * 0.3F, 1), ui->theme.accent_hovered);
    }
    net_draw(ui, area, &look, (net_options){.clickable = true});
    if (face.width >= LEAST_FACE_FOR_NAMES) {
        name_faces(ui, &net);
    }
}

/* The net stays still while the 3D cube turns, and is large enough to click. */
static draw_rect draw_stage(ui_state *ui, draw_rect rect) {
    const int offer = paint_previewed_offer(ui);
    ui->look = paint_held_look(&ui->game->paint, offer);
    draw_rect net = rect;
    if (game_setting(ui->game, SETTING_VIEW) == VIEW_FLAT) {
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
    draw_net(ui, rect_inset(net, 0.03F * fminf(net.width, net.height)), offer);
    return rect;
}

/* ---- The bar ---- */

static void draw_swatch(ui_state *ui, draw_rect rect, int value) {
    sticker_draw(ui, rect, value);
    if (value == STICKER_BLANK) {
        icon(ui, rect_middle(rect), ICON_CLOSE, ui->theme.text);
    }
}

static void chip_contents(ui_state *ui, draw_rect rect, int value) {
    const game_paint *paint = &ui->game->paint;
    const ui_theme *theme = &ui->theme;
    const int count = paint->verdict.counts[value];
    const int full = paint->size * paint->size;
    const bool erases = value == STICKER_BLANK;
    const int initial = erases ? 0 : paint_initial(&ui->palette.names, value);
    const char key[] = {(char)(initial != 0 ? initial : '1' + value), '\0'};
    const draw_colour ink = erases || count < full ? theme->muted
                            : count == full        ? theme->good
                                                   : theme->bad;
    char text[32];
    if (rect.width < NAMED_CHIP_WIDTH || ui->layout.compact) {
        const float side = fminf(rect.width - 12, rect.height * 0.5F);
        const draw_rect top = {rect.x, rect.y + 4, rect.width, rect.height * 0.5F};
        draw_swatch(ui, rect_centred(top, side, side), value);
        snprintf(text, sizeof text, rect.width < 50 ? "%s: %d" : "%s: %d/%d", key, count, full);
        canvas_label(ui, (draw_rect){rect.x, rect_bottom(top), rect.width, top.height - 6}, 0.5F,
                     regular(ui->layout.compact ? 10 : 12, ink), erases ? "erase" : text);
        return;
    }
    const float y = rect_middle(rect).y;
    draw_swatch(ui, (draw_rect){rect.x + 9, y - 18, 36, 36}, value);
    const draw_rect line = {rect.x + 53, y - (erases ? 9.0F : 21.0F), rect.width - 57, 18};
    canvas_label(ui, line, 0, regular(TEXT_SMALL, theme->text),
                 erases ? "erase" : ui->palette.names.of[value]);
    if (!erases) {
        snprintf(text, sizeof text, "%d/%d", count, full);
        const float x = keycap(ui, (draw_point){line.x, y + 10}, key, false) + 5;
        canvas_text(ui, (draw_point){x, y + 10}, regular(TEXT_SMALL, ink), text);
    }
}

static void draw_chip(ui_state *ui, draw_rect rect, int value) {
    const bool chosen = value == ui->game->paint.brush;
    if (canvas_button(ui, rect, command_with(COMMAND_MODE, PAINT_BRUSH, value)) != TOUCH_NONE ||
        chosen) {
        canvas_box(ui, rect, BUTTON_RADIUS, ui->theme.hovered);
    }
    if (chosen) {
        canvas_outline(ui, rect, BUTTON_RADIUS, ui->layout.compact ? 1 : 2, ui->theme.accent);
    }
    chip_contents(ui, rect, value);
}

static button_spec main_button(const game_paint *paint) {
    const bool has_blanks = paint->verdict.counts[STICKER_BLANK] > 0;
    button_spec spec = {command_with(COMMAND_MODE, PAINT_PROCEED, 0),
                        "Use This Cube",
                        {"Enter"},
                        BUTTON_PRIMARY,
                        false};
    if (paint->stage != STAGE_REVIEW && has_blanks) {
        spec = (button_spec){command_with(COMMAND_MODE, PAINT_STAGE, paint->stage + 1),
                             "Next Face",
                             {"Tab"},
                             BUTTON_ON_CARD,
                             false};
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
    const draw_rect room = mode_bar(ui, rect, main_button(&ui->game->paint), "Use This Cube");
    const float width = fminf(room.width / (STICKER_BLANK + 1), MOST_CHIP_WIDTH);
    const float margin = ui->layout.compact ? 3 : 9;
    for (int value = 0; value <= STICKER_BLANK; value++) {
        draw_chip(ui,
                  (draw_rect){room.x + (float)value * width, rect.y + margin, width - 2,
                              rect.height - 2 * margin},
                  value);
    }
}

const mode_view paint_view = {.mode = &mode_paint,
                              .cards = paint_cards,
                              .bar = draw_bar,
                              .stage = draw_stage,
                              .hides_cutout = true};
