/* A move as an arrow on the cutout: round the face that turns, or straight across the front. */
#include "viewer/ui/panels/net.h"

#define FULL_TURN 6.2831853F

enum { ARC_POINTS = 20 };

typedef struct {
    draw_point points[ARC_POINTS];
    int count;
} arrow_path;

static void stroke(ui_state *ui, const arrow_path *path, float width, float spread,
                   draw_colour colour) {
    for (int i = 1; i < path->count; i++) {
        canvas_line(ui, path->points[i - 1], path->points[i], width + 2 * spread, colour);
    }
    const draw_point end = path->points[path->count - 1];
    const draw_point before = path->points[path->count - 2];
    const float length = hypotf(end.x - before.x, end.y - before.y);
    const draw_point along = {(end.x - before.x) / length, (end.y - before.y) / length};
    const float wing = 1.5F * width + 1.8F * spread;
    const float reach = 2.2F * width + 1.8F * spread;
    const draw_point base = {end.x - along.x * spread, end.y - along.y * spread};
    canvas_triangle(ui, (draw_point){base.x - along.y * wing, base.y + along.x * wing},
                    (draw_point){base.x + along.y * wing, base.y - along.x * wing},
                    (draw_point){end.x + along.x * reach, end.y + along.y * reach}, colour);
}

static arrow_path around(draw_rect face, int amount) {
    const draw_point middle = rect_middle(face);
    const float sweep = FULL_TURN * (amount == 2 ? 0.62F : amount == 1 ? 0.36F : -0.36F);
    arrow_path path = {.count = ARC_POINTS};
    for (int i = 0; i < ARC_POINTS; i++) {
        const float angle = sweep * ((float)i / (ARC_POINTS - 1) - 0.56F);
        path.points[i] = (draw_point){middle.x + 0.33F * face.width * sinf(angle),
                                      middle.y - 0.33F * face.width * cosf(angle)};
    }
    return path;
}

static arrow_path across(draw_rect front, cube_move move) {
    float layers = 0;
    float sum = 0;
    for (int layer = 0; layer < move.size; layer++) {
        layers += move_has_layer(move, layer) ? 1.0F : 0.0F;
        sum += move_has_layer(move, layer) ? (float)layer + 0.5F : 0.0F;
    }
    /* Clockwise about x takes the front up, and about y to the left. */
    const float side = (sum / layers / (float)move.size - 0.5F) * front.width;
    const float way = (move.turns == 3 ? 1.0F : -1.0F) * front.width;
    const draw_point middle = rect_middle(front);
    arrow_path path = {.count = 2};
    for (int i = 0; i < 2; i++) {
        const float along = way * (i == 0 ? -0.36F : 0.22F);
        path.points[i] = move.axis == AXIS_X ? (draw_point){middle.x + side, middle.y + along}
                                             : (draw_point){middle.x + along, middle.y - side};
    }
    return path;
}

void net_draw_arrow(ui_state *ui, const net_geometry *net, cube_move move) {
    const draw_rect front = net_face(net, FACE_F);
    arrow_path path;
    if (move_kind_of(move) == MOVE_FACE && !net->front_only) {
        path = around(net_face(net, move_leading_face(move)), move_amount(move));
    } else if (move.axis != AXIS_Z) {
        path = across(front, move);
    } else if (move_leading_face(move) == FACE_F) {
        path = around(front, move.turns);
    } else {
        return; /* drawn on the front face, the back's arrow would be taken for the front's */
    }
    const float width = fmaxf(front.width * 0.065F, 2);
    stroke(ui, &path, width, fmaxf(width * 0.35F, 1), colour_of(0x14151a));
    stroke(ui, &path, width, 0, colour_of(0xffffff));
}
