#include "viewer/ui/places/my_cube/paint_stage.h"

#include "viewer/game/places/paint/paint.h"
#include "viewer/ui/panels/net.h"

enum { MIN_FACE_FOR_NAMES = 64 };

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

draw_rect paint_stage_draw(ui_state *ui, draw_rect rect) {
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
