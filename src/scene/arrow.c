#include "scene/arrow.h"

#include <math.h>

/* In half widths of the cube. */
static const float HOVER = 0.07F; /* above the stickers, and so the radius of the bend */
static const float SHAFT_HALF_WIDTH = 0.07F;
static const float HEAD_HALF_WIDTH = 0.21F;
static const float HEAD_LENGTH = 0.42F;
static const float QUARTER_TURN_REACH = 1.15F; /* from the bend, each way */
static const float HALF_TURN_REACH = 1.75F;

/* A side that is seen at a flatter angle than this carries no part of an arrow. */
static const float LEAST_FACING = 0.16F;

enum { BEND_PIECES = 4 };

/* The middle line of a ribbon. It is measured from the edge between two sides, and the bend there
 * counts for nothing. */
typedef struct {
    const scene_view *view;
    float unit;     /* half the cube's width */
    vec3s across;   /* the axis of the move */
    float offset;   /* of the layer, along it */
    vec3s from, to; /* the normals of the side that stickers leave, and of the one they come to */
    float start, end;
} ribbon;

static vec3s add_scaled(vec3s sum, vec3s vector, float scale) {
    return glms_vec3_add(sum, glms_vec3_scale(vector, scale));
}

/* `bend` goes from 0 on the first side to 1 on the second. */
static scene_point ribbon_point(const ribbon *path, float along, float bend, float aside) {
    const float angle = bend * GLM_PI_2f;
    vec3s point = glms_vec3_scale(path->across, path->offset + aside);
    point = add_scaled(point, path->from, 1 - fmaxf(along, 0) + HOVER * cosf(angle));
    point = add_scaled(point, path->to, 1 + fminf(along, 0) + HOVER * sinf(angle));
    return view_project(path->view, glms_vec3_scale(point, path->unit));
}

static scene_point flat_point(const ribbon *path, float along, float aside) {
    return ribbon_point(path, along, along > 0 ? 1 : 0, aside);
}

static arrow_piece shaft_piece(const ribbon *path, float start, float start_bend, float end,
                               float end_bend) {
    return (arrow_piece){{ribbon_point(path, start, start_bend, -SHAFT_HALF_WIDTH),
                          ribbon_point(path, end, end_bend, -SHAFT_HALF_WIDTH),
                          ribbon_point(path, end, end_bend, SHAFT_HALF_WIDTH),
                          ribbon_point(path, start, start_bend, SHAFT_HALF_WIDTH)},
                         4};
}

static arrow_piece head_piece(const ribbon *path, float tip) {
    return (arrow_piece){{flat_point(path, tip - HEAD_LENGTH, -HEAD_HALF_WIDTH),
                          flat_point(path, tip, 0),
                          flat_point(path, tip - HEAD_LENGTH, HEAD_HALF_WIDTH)},
                         3};
}

static scene_arrow arrow_along(const ribbon *path, int heads) {
    scene_arrow arrow = {.tail = flat_point(path, path->start, 0),
                         .tip = flat_point(path, path->end, 0)};
    arrow_piece *next = arrow.pieces;
    const float neck = path->end - HEAD_LENGTH * (float)heads;
    if (path->start < 0) {
        *next++ = shaft_piece(path, path->start, 0, 0, 0);
        for (int i = 0; i < BEND_PIECES; i++) {
            *next++ = shaft_piece(path, 0, (float)i / BEND_PIECES, 0, (float)(i + 1) / BEND_PIECES);
        }
    }
    *next++ = shaft_piece(path, fmaxf(path->start, 0), 1, path->end - HEAD_LENGTH, 1);
    for (int i = 1; i <= heads; i++) {
        *next++ = head_piece(path, neck + HEAD_LENGTH * (float)i);
    }
    arrow.piece_count = (int)(next - arrow.pieces);
    return arrow;
}

static float side_facing(const scene_view *view, int size, cube_vector normal) {
    const vec3s outward = space_vector(normal);
    return view_facing(view, glms_vec3_scale(outward, (float)size), outward);
}

/* Chooses the sides for a move's ribbons. False if none is in sight. */
static bool lay_ribbon(ribbon *path, cube_move move, int size) {
    const cube_axis axis = (cube_axis)move.axis;
    /* A half turn may go either way: show the one that its name and its key have. */
    const bool forward =
        move.turns == 2 ? face_is_positive(move_leading_face(move)) : move.turns == 1;
    const int step = forward ? 1 : -1;
    cube_vector best = {{0}};
    best.at[(axis + 1) % AXIS_COUNT] = 1;
    cube_vector side = best;
    for (int i = 1; i < 4; i++) {
        side = vector_turned(side, axis, 1);
        if (side_facing(path->view, size, side) > side_facing(path->view, size, best)) {
            best = side;
        }
    }
    const cube_vector before = vector_turned(best, axis, -step);
    const cube_vector after = vector_turned(best, axis, step);
    const bool goes_on = side_facing(path->view, size, after) > LEAST_FACING;
    const bool bends = goes_on || side_facing(path->view, size, before) > LEAST_FACING;
    const float reach = move.turns == 2 ? HALF_TURN_REACH : QUARTER_TURN_REACH;
    path->from = space_vector(goes_on ? best : before);
    path->to = space_vector(goes_on ? after : best);
    path->start = bends ? -reach : 2 - HALF_TURN_REACH;
    path->end = bends ? reach : HALF_TURN_REACH;
    return side_facing(path->view, size, best) > 0;
}

int arrows_of(const cube_scene *scene, const scene_view *view, scene_arrow arrows[CUBE_MAX_SIZE]) {
    const cube_look *look = &scene->look;
    const int size = look->cube.size;
    if (look->arrow.turns == 0 || (look->turning.layers != 0 && look->turned != 0)) {
        return 0;
    }
    ribbon path = {.view = view, .unit = (float)size, .across = space_axis(look->arrow.axis)};
    const bool in_sight = lay_ribbon(&path, look->arrow, size);
    int count = 0;
    for (int layer = 0; layer < size && in_sight; layer++) {
        if (move_has_layer(look->arrow, layer)) {
            path.offset = (float)(2 * layer + 1 - size) / (float)size;
            arrows[count++] = arrow_along(&path, look->arrow.turns == 2 ? 2 : 1);
        }
    }
    return count;
}
