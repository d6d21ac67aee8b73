#include "viewer/scene/marks.h"

#include "core/base/array.h"

#include <math.h>

/* ---- Arrows ---- */

/* Along the path, in half widths of the cube, from the edge that it bends round. */
static const float BEND_REACH = 0.4F;
static const float FULL_REACH = 1.78F; /* nearly to the next edge */
static const float MAIN_REACH = 1.55F; /* of a quarter turn that bends, on its main side */
static const float OTHER_REACH = 0.8F; /* and on the other */
static const float CURL_REACH = 0.12F; /* just over the edge */
static const float HEAD_SEARCH_STEP = 0.01F;

/* A rotation's orbit clears the cube's edges. It reaches so many radians each way from the eye. */
static const float ORBIT_RADIUS = 1.58F;
static const float QUARTER_ORBIT_REACH = 0.95F;
static const float HALF_ORBIT_REACH = 1.3F;
static const float ORBIT_THINNESS = 0.55F;
static const float ORBIT_HEAD_SIZE = 0.7F;

enum { BEND_POINTS = 9 };

/* On the screen, in the view's radius. */
static const float SHAFT_WIDTH = 0.055F;
static const float HEAD_HALF_WIDTH = 0.095F;
static const float HEAD_LENGTH = 0.16F;

/* On a cube with more layers than this, arrows are thinner, so that neighbours do not touch. */
static const float FULL_WIDTH_LAYERS = 4;

/* A side that is seen at a flatter angle than this does not carry half an arrow. */
static const float LEAST_FACING = 0.2F;

/* The middle line of a layer's sides, measured from the edge between two of them. */
typedef struct {
    const scene_view *view;
    float unit;     /* half the cube's width */
    vec3s middle;   /* of the layer */
    vec3s from, to; /* the normals of the side that stickers leave, and of the one they come to */
    float start, end;
} arrow_path;

/* `along` is negative before the edge. The bend is a parabola that joins the two sides. */
static draw_point path_point(const arrow_path *path, float along) {
    const float part = (along + BEND_REACH) / (2 * BEND_REACH);
    const float after = fabsf(along) < BEND_REACH ? BEND_REACH * part * part : fmaxf(along, 0);
    const float before = after - along;
    const vec3s outward = glms_vec3_add(glms_vec3_scale(path->from, 1 - after),
                                        glms_vec3_scale(path->to, 1 - before));
    return view_project(path->view,
                        glms_vec3_add(path->middle, glms_vec3_scale(outward, path->unit)));
}

static draw_point moved(draw_point point, vec2s way, float ahead, float aside) {
    return (draw_point){point.x + way.x * ahead - way.y * aside,
                        point.y + way.y * ahead + way.x * aside};
}

/* Adds a head that stands on `base` and points at `target`. Gives its tip. */
static draw_point add_head(scene_arrow *arrow, draw_point base, draw_point target, float radius) {
    const vec2s way = glms_vec2_normalize((vec2s){{target.x - base.x, target.y - base.y}});
    draw_point *head = arrow->heads[arrow->head_count++];
    head[0] = moved(base, way, HEAD_LENGTH * radius, 0);
    head[1] = moved(base, way, 0, HEAD_HALF_WIDTH * radius);
    head[2] = moved(base, way, 0, -HEAD_HALF_WIDTH * radius);
    return head[0];
}

/* Adds a head whose tip is about `along` the path. Gives where on the path its base is: perspective
 * shortens the path, but not the head. */
static float add_head_on_path(scene_arrow *arrow, const arrow_path *path, float along,
                              float radius) {
    const draw_point tip = path_point(path, along);
    draw_point base = tip;
    while (along > path->start && hypotf(tip.x - base.x, tip.y - base.y) < HEAD_LENGTH * radius) {
        along -= HEAD_SEARCH_STEP;
        base = path_point(path, along);
    }
    add_head(arrow, base, tip, radius);
    return along;
}

/* A half turn has a head for each quarter: one on each side, or both on the only side that shows.
 */
static scene_arrow arrow_along(const arrow_path *path, bool half_turn) {
    const float radius = path->view->radius * fminf(FULL_WIDTH_LAYERS / path->unit, 1);
    scene_arrow arrow = {.width = SHAFT_WIDTH * radius};
    const float shaft_end = add_head_on_path(&arrow, path, path->end, radius);
    if (half_turn) {
        add_head_on_path(&arrow, path, path->start < 0 ? -BEND_REACH : shaft_end, radius);
    }
    arrow.shaft[arrow.shaft_count++] = path_point(path, path->start);
    for (int i = 0; i < BEND_POINTS; i++) {
        const float along = BEND_REACH * (2 * (float)i / (BEND_POINTS - 1) - 1);
        if (path->start < 0 && along < shaft_end) {
            arrow.shaft[arrow.shaft_count++] = path_point(path, along);
        }
    }
    arrow.shaft[arrow.shaft_count++] = path_point(path, shaft_end);
    return arrow;
}

/* 1 if a move is shown clockwise about its axis, else -1. A half turn may go either way: it is
 * shown the way that its name and its key have. */
static int shown_way(cube_move move) {
    return (move.turns == 2 ? face_is_positive(move_leading_face(move)) : move.turns == 1) ? 1 : -1;
}

static scene_arrow orbit_arrow(const scene_view *view, cube_move rotation) {
    const int next = (rotation.axis + 1) % AXIS_COUNT;
    const int last = (rotation.axis + 2) % AXIS_COUNT;
    const float nearest = atan2f(view->eye.raw[last], view->eye.raw[next]);
    const float reach = rotation.turns == 2 ? HALF_ORBIT_REACH : QUARTER_ORBIT_REACH;
    scene_arrow arrow = {.width = ORBIT_THINNESS * SHAFT_WIDTH * view->radius};
    /* The heads take the place of the last few steps, so that they follow the curve. */
    const int steps = ARROW_MOST_POINTS - 1;
    draw_point point = {0};
    for (int i = 0; i <= steps; i++) {
        const float angle =
            nearest + (float)shown_way(rotation) * reach * (1 - 2 * (float)i / (float)steps);
        vec3s position = {{0, 0, 0}};
        position.raw[next] = cosf(angle);
        position.raw[last] = sinf(angle);
        point = view_project(view, glms_vec3_scale(position, ORBIT_RADIUS * (float)rotation.size));
        if (i < steps - 1) {
            arrow.shaft[arrow.shaft_count++] = point;
        }
    }
    const float head_radius = ORBIT_HEAD_SIZE * view->radius;
    const draw_point last_point = arrow.shaft[arrow.shaft_count - 1];
    const draw_point tip = add_head(&arrow, last_point, point, head_radius);
    if (rotation.turns == 2) {
        const draw_point beyond = {2 * point.x - last_point.x, 2 * point.y - last_point.y};
        add_head(&arrow, tip, beyond, head_radius);
        arrow.shaft[arrow.shaft_count++] = tip;
    }
    return arrow;
}

static float side_facing(const arrow_path *path, cube_vector normal) {
    const vec3s outward = view_vector(normal);
    return view_facing(path->view, glms_vec3_scale(outward, path->unit), outward);
}

/* The side of a layer on which its direction is told: the top for the front and the back, and the
 * front for the others. If that is out of sight, it is the side that is seen best. */
static cube_vector main_side(const arrow_path *path, cube_axis axis) {
    cube_vector best = face_frame_of(axis == AXIS_Z ? FACE_U : FACE_F).normal;
    if (side_facing(path, best) > LEAST_FACING) {
        return best;
    }
    cube_vector side = best;
    for (int i = 1; i < 4; i++) {
        side = vector_turned(side, axis, 1);
        best = side_facing(path, side) > side_facing(path, best) ? side : best;
    }
    return best;
}

/* The path crosses the main side, and bends round to a neighbour if one shows. A quarter turn's
 * head stays on the front, so that it points the way that the words for the turn say. It does not
 * stay on the top, where a straight arrow would be taken for a turn of the top. */
static void choose_sides(arrow_path *path, cube_move move) {
    const cube_axis axis = (cube_axis)move.axis;
    const cube_vector side = main_side(path, axis);
    const cube_vector before = vector_turned(side, axis, -shown_way(move));
    const cube_vector after = vector_turned(side, axis, shown_way(move));
    const bool goes_on = side_facing(path, after) > LEAST_FACING;
    path->from = view_vector(goes_on ? side : before);
    path->to = view_vector(goes_on ? after : side);
    path->start = -FULL_REACH;
    path->end = FULL_REACH;
    if (!goes_on && side_facing(path, before) <= LEAST_FACING) {
        path->start = 2 - FULL_REACH;
    } else if (move.turns != 2 && goes_on && axis != AXIS_Z) {
        path->end = CURL_REACH;
    } else if (move.turns != 2) {
        path->start = goes_on ? -MAIN_REACH : -OTHER_REACH;
        path->end = goes_on ? OTHER_REACH : MAIN_REACH;
    }
}

int marks_arrows(const cube_scene *scene, const scene_view *view,
                 scene_arrow arrows[CUBE_MAX_SIZE]) {
    const cube_look *look = &scene->look;
    const int size = look->cube.size;
    const bool out_of_line = look->turning.layers != 0 && look->turned != 0;
    if (look->arrow.turns == 0 || (out_of_line && !move_same_layers(look->turning, look->arrow))) {
        return 0;
    }
    if (move_kind_of(look->arrow) == MOVE_ROTATION) {
        arrows[0] = orbit_arrow(view, look->arrow);
        return 1;
    }
    arrow_path path = {.view = view, .unit = (float)size};
    choose_sides(&path, look->arrow);
    int count = 0;
    for (int layer = 0; layer < size; layer++) {
        if (move_has_layer(look->arrow, layer)) {
            path.middle =
                glms_vec3_scale(view_axis(look->arrow.axis), (float)(2 * layer + 1 - size));
            arrows[count++] = arrow_along(&path, look->arrow.turns == 2);
        }
    }
    return count;
}

/* ---- The word FRONT ---- */

/* In half widths of the cube. */
static const float GRID_STEP = 0.008F;
static const float LINE_OFFSET = 1.13F; /* of the letters' middle, from the face's */

/* Lines through points of a grid on which a letter is 10 high, with y up. */
// clang-format off
static const struct {
    int count;
    int8_t points[13][2];
} LINES[] = {
    {2, {{-84, 0}, {-36, 0}}},
    /* F */ {3, {{-28, -5}, {-28, 5}, {-22, 5}}}, {2, {{-28, 0}, {-23, 0}}},
    /* R */ {7, {{-17, -5}, {-17, 5}, {-12, 5}, {-10, 3}, {-10, 1}, {-12, -1}, {-17, -1}}},
            {2, {{-13, -1}, {-10, -5}}},
    /* O */ {13, {{-2, 5}, {0, 5}, {2, 4}, {3, 2}, {3, -2}, {2, -4}, {0, -5}, {-2, -5}, {-4, -4},
                  {-5, -2}, {-5, 2}, {-4, 4}, {-2, 5}}},
    /* N */ {4, {{8, -5}, {8, 5}, {15, -5}, {15, 5}}},
    /* T */ {2, {{20, 5}, {28, 5}}}, {2, {{24, 5}, {24, -5}}},
    {2, {{36, 0}, {84, 0}}},
};
// clang-format on

static draw_point on_screen(const scene_view *view, int size, const int8_t point[2]) {
    /* Under the face, unless the down face shows there. */
    const float offset = view->eye.y > -(float)size ? -LINE_OFFSET : LINE_OFFSET;
    const vec3s position = {{(float)point[0] * GRID_STEP, (float)point[1] * GRID_STEP + offset, 1}};
    return view_project(view, glms_vec3_scale(position, (float)size));
}

front_mark marks_front(const scene_view *view, int size) {
    const vec3s normal = view_axis(AXIS_Z);
    const float facing = view_facing(view, glms_vec3_scale(normal, (float)size), normal);
    front_mark mark = {.width = fmaxf(view->radius / 190, 1),
                       .strength = glm_smoothstep(0.1F, 0.45F, facing)};
    for (size_t line = 0; line < COUNT_OF(LINES) && mark.strength > 0; line++) {
        for (int i = 1; i < LINES[line].count; i++) {
            draw_point *stroke = mark.strokes[mark.stroke_count++];
            stroke[0] = on_screen(view, size, LINES[line].points[i - 1]);
            stroke[1] = on_screen(view, size, LINES[line].points[i]);
        }
    }
    return mark;
}
