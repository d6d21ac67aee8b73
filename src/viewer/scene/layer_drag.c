#include "viewer/scene/layer_drag.h"

#include "viewer/scene/view.h"

#include <math.h>

/* The part of a face's width that a quarter turn takes: about the way that a sticker goes. */
static const float QUARTER_TURN_WIDTHS = 0.88F;

/* A face seen at a flat angle counts as at least this wide, or its layers would spin. */
static const float LEAST_FORESHORTENING = 0.62F;

/* The quarter turns that count as a half turn while an arrow shows one. A straight drag from the
 * arrow's tail to its tip makes a little more, and a drag across one whole face a little less. */
static const float SHOWN_HALF_TURN = 1.2F;

static const double FLICK_SECONDS = 0.09;
/* The least time between samples, so that a fast mouse cannot push out the old ones. */
static const double SAMPLE_SECONDS = 0.004;
static const float FLICK_SPEED = 1.6F;       /* in quarter turns a second */
static const float FLICK_LEAST_TURN = 0.08F; /* less is a click that slipped */

/* The pixels that a point on a face goes for each unit of length, as its layer begins to turn. */
static vec2s screen_tangent(const scene_view *view, vec3s position, cube_face face,
                            cube_axis axis) {
    const cube_vector way = vector_turned(face_frame_of(face).normal, axis, 1);
    const vec3s half_step = glms_vec3_scale(view_vector(way), 0.5F);
    const draw_point from = view_project(view, glms_vec3_sub(position, half_step));
    const draw_point to = view_project(view, glms_vec3_add(position, half_step));
    return (vec2s){{to.x - from.x, to.y - from.y}};
}

static cube_axis nearest_axis(const scene_view *view, vec3s position, cube_face face, vec2s way) {
    const cube_axis one = (face_axis(face) + 1) % AXIS_COUNT;
    const cube_axis other = (face_axis(face) + 2) % AXIS_COUNT;
    const vec2s by_one = glms_vec2_normalize(screen_tangent(view, position, face, one));
    const vec2s by_other = glms_vec2_normalize(screen_tangent(view, position, face, other));
    return fabsf(glms_vec2_dot(by_one, way)) >= fabsf(glms_vec2_dot(by_other, way)) ? one : other;
}

/* The quarter turns that a pixel makes on the side `face` of the layer at `offset` on the axis. */
static draw_point side_gain(const scene_view *view, int size, cube_face face, cube_axis axis,
                            float offset) {
    vec3s middle = glms_vec3_scale(view_vector(face_frame_of(face).normal), (float)size);
    middle.raw[axis] = offset;
    const vec2s tangent = screen_tangent(view, middle, face, axis);
    const float unit =
        fmaxf(glms_vec2_norm(tangent), LEAST_FORESHORTENING * view->focal / view->distance);
    const vec2s gain =
        glms_vec2_scale_as(tangent, 1 / (QUARTER_TURN_WIDTHS * 2 * (float)size * unit));
    return (draw_point){gain.x, gain.y};
}

static cube_move block_around(cube_move arrow, int size, cube_axis axis, int layer, int depth) {
    if (size > 3 && arrow.turns != 0 && arrow.axis == axis && move_has_layer(arrow, layer) &&
        move_kind_of(arrow) != MOVE_ROTATION) {
        return move_with_turns(arrow, 0);
    }
    const bool positive = 2 * layer + 1 >= size;
    const int below = positive ? size - 1 - layer : layer;
    return move_layers(size, face_on_axis(axis, positive), depth > 1 ? 0 : below,
                       depth > below && depth < size ? depth - 1 : below, 0);
}

layer_drag layer_drag_start(const cube_scene *scene, int sticker, int depth, draw_point origin,
                            draw_point towards, double pressed_at) {
    const int size = scene->look.cube.size;
    const scene_view view = view_of(scene);
    const vec3s position = view_vector(sticker_position(size, sticker));
    const cube_face grabbed = sticker_face(size, sticker);
    const cube_axis axis = nearest_axis(&view, position, grabbed,
                                        (vec2s){{towards.x - origin.x, towards.y - origin.y}});
    const int layer = cubie_layer(size, sticker_cubie(size, sticker), axis);
    layer_drag drag = {
        .layer = block_around(scene->look.arrow, size, axis, layer, depth),
        .pointer = origin,
        .grabbed = grabbed,
        .samples = {{.time = pressed_at}},
        .sample_count = 1,
    };
    drag.half_turn_shown = move_equal(scene->look.arrow, move_with_turns(drag.layer, 2));
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if (face_axis(face) != axis) {
            drag.gains[face] = side_gain(&view, size, face, axis, position.raw[axis]);
        }
    }
    return drag;
}

static float turn_on_side(const layer_drag *drag, cube_face face, draw_point to) {
    return (to.x - drag->pointer.x) * drag->gains[face].x +
           (to.y - drag->pointer.y) * drag->gains[face].y;
}

void layer_drag_follow(layer_drag *drag, const cube_scene *scene, draw_point at, double now) {
    const draw_point halfway = {(drag->pointer.x + at.x) / 2, (drag->pointer.y + at.y) / 2};
    const int under = view_pick(scene, halfway);
    const float straight = turn_on_side(drag, drag->grabbed, at);
    const float bent =
        under == STICKER_NONE ? 0 : turn_on_side(drag, sticker_face(drag->layer.size, under), at);
    drag->turned += fabsf(bent) > fabsf(straight) ? bent : straight;
    drag->pointer = at;
    if (now - drag->samples[(drag->sample_count - 1) % DRAG_SAMPLES].time >= SAMPLE_SECONDS) {
        const unsigned slot = drag->sample_count++ % DRAG_SAMPLES;
        drag->samples[slot].time = now;
        drag->samples[slot].turned = drag->turned;
    }
}

/* The pointer sends nothing while it rests, so the last sample from before the flick's time tells
 * where the layer was when that time began. */
static float recent_speed(const layer_drag *drag, double now) {
    const unsigned kept = drag->sample_count < DRAG_SAMPLES ? drag->sample_count : DRAG_SAMPLES;
    unsigned slot = 0;
    for (unsigned age = 1; age <= kept; age++) {
        slot = (drag->sample_count - age) % DRAG_SAMPLES;
        if (now - drag->samples[slot].time >= FLICK_SECONDS) {
            break;
        }
    }
    const double seconds =
        fmin(fmax(now - drag->samples[slot].time, SAMPLE_SECONDS), FLICK_SECONDS);
    return (drag->turned - drag->samples[slot].turned) / (float)seconds;
}

int layer_drag_target(const layer_drag *drag, double now) {
    const float speed = recent_speed(drag, now);
    const float amount = fabsf(drag->turned);
    /* Only the first quarter turn can be flicked, so that a brisk one does not become two. */
    if (fabsf(speed) >= FLICK_SPEED && amount >= FLICK_LEAST_TURN && amount < 1) {
        return (int)(speed > 0 ? ceilf(drag->turned) : floorf(drag->turned));
    }
    if (drag->half_turn_shown && amount >= SHOWN_HALF_TURN && amount < 2) {
        return drag->turned > 0 ? 2 : -2;
    }
    return (int)lroundf(drag->turned);
}
