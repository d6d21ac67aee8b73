#include "scene/arrow.h"

#include <math.h>

/* Along the path, in half widths of the cube. */
static const float BEND_REACH = 0.3F;
static const float QUARTER_TURN_REACH = 1.1F; /* from the edge, each way */
static const float HALF_TURN_REACH = 1.78F;

/* On the screen, in the view's radius. */
static const float SHAFT_WIDTH = 0.05F;
static const float HEAD_HALF_WIDTH = 0.08F;
static const float HEAD_LENGTH = 0.135F;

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
static scene_point path_point(const arrow_path *path, float before, float after) {
    const vec3s outward = glms_vec3_add(glms_vec3_scale(path->from, 1 - after),
                                        glms_vec3_scale(path->to, 1 - before));
    return view_project(path->view,
                        glms_vec3_add(path->middle, glms_vec3_scale(outward, path->unit)));
}

static scene_point moved(scene_point point, vec2s way, float ahead, float aside) {
    return (scene_point){point.x + way.x * ahead - way.y * aside,
                         point.y + way.y * ahead + way.x * aside};
}

static scene_arrow arrow_along(const arrow_path *path, int heads) {
    const float radius = path->view->radius;
    scene_arrow arrow = {.width = SHAFT_WIDTH * radius, .head_count = heads};
    arrow.shaft[arrow.shaft_count++] =
        path_point(path, fmaxf(-path->start, 0), fmaxf(path->start, 0));
    for (int i = 0; i < ARROW_BEND_POINTS && path->start < 0; i++) {
        const float part = (float)i / (ARROW_BEND_POINTS - 1);
        arrow.shaft[arrow.shaft_count++] =
            path_point(path, BEND_REACH * (1 - part) * (1 - part), BEND_REACH * part * part);
    }
    const scene_point last = arrow.shaft[arrow.shaft_count - 1];
    const scene_point end = path_point(path, 0, path->end);
    const vec2s run = {{end.x - last.x, end.y - last.y}};
    const vec2s way = glms_vec2_normalize(run);
    const float length = HEAD_LENGTH * radius;
    /* The heads overshoot a run that is too short for them, rather than sit on the bend. */
    const scene_point tip = moved(last, way, fmaxf(glms_vec2_norm(run), length * (float)heads), 0);
    arrow.shaft[arrow.shaft_count++] = moved(tip, way, -length, 0);
    for (int i = 0; i < heads; i++) {
        arrow.heads[i][0] = moved(tip, way, -length * (float)i, 0);
        arrow.heads[i][1] = moved(arrow.heads[i][0], way, -length, HEAD_HALF_WIDTH * radius);
        arrow.heads[i][2] = moved(arrow.heads[i][0], way, -length, -HEAD_HALF_WIDTH * radius);
    }
    return arrow;
}

static float side_facing(const arrow_path *path, cube_vector normal) {
    const vec3s outward = space_vector(normal);
    return view_facing(path->view, glms_vec3_scale(outward, path->unit), outward);
}

/* Seen along the axis, no side shows. The arrow then runs along the edge of the nearest one. */
static void choose_sides(arrow_path *path, cube_move move) {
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
        best = side_facing(path, side) > side_facing(path, best) ? side : best;
    }
    const cube_vector before = vector_turned(best, axis, -step);
    const cube_vector after = vector_turned(best, axis, step);
    const bool goes_on = side_facing(path, after) > LEAST_FACING;
    const bool bends = goes_on || side_facing(path, before) > LEAST_FACING;
    const float reach = move.turns == 2 ? HALF_TURN_REACH : QUARTER_TURN_REACH;
    path->from = space_vector(goes_on ? best : before);
    path->to = space_vector(goes_on ? after : best);
    path->start = bends ? -reach : 2 - HALF_TURN_REACH;
    path->end = bends ? reach : HALF_TURN_REACH;
}

int arrows_of(const cube_scene *scene, const scene_view *view, scene_arrow arrows[CUBE_MAX_SIZE]) {
    const cube_look *look = &scene->look;
    const int size = look->cube.size;
    if (look->arrow.turns == 0 || (look->turning.layers != 0 && look->turned != 0)) {
        return 0;
    }
    arrow_path path = {.view = view, .unit = (float)size};
    choose_sides(&path, look->arrow);
    int count = 0;
    for (int layer = 0; layer < size; layer++) {
        if (move_has_layer(look->arrow, layer)) {
            path.middle =
                glms_vec3_scale(space_axis(look->arrow.axis), (float)(2 * layer + 1 - size));
            arrows[count++] = arrow_along(&path, look->arrow.turns == 2 ? 2 : 1);
        }
    }
    return count;
}
