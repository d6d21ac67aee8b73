#include "viewer/scene/marks.h"

#include "core/base/array.h"

#include <math.h>

/* ---- Arrows ---- */

/* Along the path, in half widths of the cube. */
static const float BEND_REACH = 0.3F;
static const float QUARTER_TURN_REACH = 1.1F; /* from the edge, each way */
static const float HALF_TURN_REACH = 1.78F;

/* A rotation's orbit clears the cube's edges. It reaches so many radians each way from the eye. */
static const float ORBIT_RADIUS = 1.58F;
static const float QUARTER_ORBIT_REACH = 0.95F;
static const float HALF_ORBIT_REACH = 1.3F;
static const float ORBIT_THINNESS = 0.6F;

enum { BEND_POINTS = 7 };

/* On the screen, in the view's radius. */
static const float SHAFT_WIDTH = 0.05F;
static const float HEAD_HALF_WIDTH = 0.08F;
static const float HEAD_LENGTH = 0.135F;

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

/* `before` is the way still to go to the edge, and `after` the way gone since. */
static draw_point path_point(const arrow_path *path, float before, float after) {
    const vec3s outward = glms_vec3_add(glms_vec3_scale(path->from, 1 - after),
                                        glms_vec3_scale(path->to, 1 - before));
    return view_project(path->view,
                        glms_vec3_add(path->middle, glms_vec3_scale(outward, path->unit)));
}

static draw_point moved(draw_point point, vec2s way, float ahead, float aside) {
    return (draw_point){point.x + way.x * ahead - way.y * aside,
                        point.y + way.y * ahead + way.x * aside};
}

/* Ends the shaft with heads that point at `end`. */
static void add_heads(scene_arrow *arrow, draw_point end, float radius) {
    const draw_point last = arrow->shaft[arrow->shaft_count - 1];
    const vec2s run = {{end.x - last.x, end.y - last.y}};
    const vec2s way = glms_vec2_normalize(run);
    const float length = HEAD_LENGTH * radius;
    /* The heads overshoot a run that is too short for them, rather than sit on the bend. */
    const draw_point tip =
        moved(last, way, fmaxf(glms_vec2_norm(run), length * (float)arrow->head_count), 0);
    arrow->shaft[arrow->shaft_count++] = moved(tip, way, -length, 0);
    for (int i = 0; i < arrow->head_count; i++) {
        draw_point *head = arrow->heads[i];
        head[0] = moved(tip, way, -length * (float)i, 0);
        head[1] = moved(head[0], way, -length, HEAD_HALF_WIDTH * radius);
        head[2] = moved(head[0], way, -length, -HEAD_HALF_WIDTH * radius);
    }
}

static scene_arrow arrow_along(const arrow_path *path, int heads) {
    const float radius = path->view->radius * fminf(FULL_WIDTH_LAYERS / path->unit, 1);
    scene_arrow arrow = {.width = SHAFT_WIDTH * radius, .head_count = heads};
    arrow.shaft[arrow.shaft_count++] =
        path_point(path, fmaxf(-path->start, 0), fmaxf(path->start, 0));
    for (int i = 0; i < BEND_POINTS && path->start < 0; i++) {
        const float part = (float)i / (BEND_POINTS - 1);
        arrow.shaft[arrow.shaft_count++] =
            path_point(path, BEND_REACH * (1 - part) * (1 - part), BEND_REACH * part * part);
    }
    add_heads(&arrow, path_point(path, 0, path->end), radius);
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
    scene_arrow arrow = {.width = ORBIT_THINNESS * SHAFT_WIDTH * view->radius,
                         .head_count = rotation.turns == 2 ? 2 : 1};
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
        if (i < steps - 3) {
            arrow.shaft[arrow.shaft_count++] = point;
        }
    }
    add_heads(&arrow, point, 0.8F * view->radius);
    return arrow;
}

static float side_facing(const arrow_path *path, cube_vector normal) {
    const vec3s outward = view_vector(normal);
    return view_facing(path->view, glms_vec3_scale(outward, path->unit), outward);
}

/* Picks the side of the layer that is seen best, and a neighbour to bend round to if one shows.
 * Seen along the axis no side shows, and the arrow then runs along the edge of the nearest. */
static void choose_sides(arrow_path *path, cube_move move) {
    const cube_axis axis = (cube_axis)move.axis;
    const int step = shown_way(move);
    cube_vector best = {{0}};
    best.at[(axis + 1) % AXIS_COUNT] = 1;
    cube_vector side = best;
    for (int i = 1; i < 4; i++) {
        side = vector_turned(side, axis, 1);
        best = side_facing(path, side) > side_facing(path, best) ? side : best;
    }
    const cube_vector before = vector_turned(best, axis, -step);
    const cube_vector after = vector_turned(best, axis, step);
    const bool goes_on = side_facing(path, after) > LEAST_FACING;
    const bool bends = goes_on || side_facing(path, before) > LEAST_FACING;
    const float reach = move.turns == 2 ? HALF_TURN_REACH : QUARTER_TURN_REACH;
    path->from = view_vector(goes_on ? best : before);
    path->to = view_vector(goes_on ? after : best);
    path->start = bends ? -reach : 2 - HALF_TURN_REACH;
    path->end = bends ? reach : HALF_TURN_REACH;
}

int marks_arrows(const cube_scene *scene, const scene_view *view,
                 scene_arrow arrows[CUBE_MAX_SIZE]) {
    const cube_look *look = &scene->look;
    const int size = look->cube.size;
    if (look->arrow.turns == 0 || (look->turning.layers != 0 && look->turned != 0)) {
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
            arrows[count++] = arrow_along(&path, look->arrow.turns == 2 ? 2 : 1);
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
