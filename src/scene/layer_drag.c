#include "scene/layer_drag.h"

#include "scene/view.h"

#include <math.h>

/* The part of a face's width that a quarter turn takes: about the way that a sticker goes. */
static const float QUARTER_TURN_WIDTHS = 0.88F;

/* A face seen at a flat angle counts as at least this wide, or its layers would spin. */
static const float LEAST_FORESHORTENING = 0.62F;

static const double FLICK_SECONDS = 0.09;
static const double SAMPLE_SECONDS = 0.004;  /* so that a fast mouse cannot flush the trail */
static const float FLICK_SPEED = 1.6F;       /* in quarter turns a second */
static const float FLICK_LEAST_TURN = 0.08F; /* less is a click that slipped */

/* The pixels that a sticker goes for each unit of length, as its layer begins to turn. */
static vec2s screen_tangent(const scene_view *view, int size, int sticker, cube_axis axis) {
    const cube_vector normal = face_frame_of(sticker_face(size, sticker)).normal;
    const vec3s half_step = glms_vec3_scale(space_vector(vector_turned(normal, axis, 1)), 0.5F);
    const vec3s position = space_vector(sticker_position(size, sticker));
    const scene_point from = view_project(view, glms_vec3_sub(position, half_step));
    const scene_point to = view_project(view, glms_vec3_add(position, half_step));
    return (vec2s){{to.x - from.x, to.y - from.y}};
}

static float alignment(vec2s tangent, vec2s way) {
    return fabsf(glms_vec2_dot(glms_vec2_normalize(tangent), way));
}

layer_drag layer_drag_start(const cube_scene *scene, int sticker, scene_point origin,
                            scene_point towards, double pressed_at) {
    const int size = scene->look.cube.size;
    const scene_view view = view_of(scene);
    const vec2s way = {{towards.x - origin.x, towards.y - origin.y}};
    const cube_axis normal = face_axis(sticker_face(size, sticker));
    const cube_axis one = (normal + 1) % AXIS_COUNT;
    const cube_axis other = (normal + 2) % AXIS_COUNT;
    const cube_axis axis = alignment(screen_tangent(&view, size, sticker, one), way) >=
                                   alignment(screen_tangent(&view, size, sticker, other), way)
                               ? one
                               : other;

    const vec2s tangent = screen_tangent(&view, size, sticker, axis);
    const float unit =
        fmaxf(glms_vec2_norm(tangent), LEAST_FORESHORTENING * view.focal / view.distance);
    const float quarter_turn = QUARTER_TURN_WIDTHS * 2 * (float)size * unit;
    const vec2s gain = glms_vec2_scale(glms_vec2_normalize(tangent), 1 / quarter_turn);
    const int layer = cubie_layer(size, sticker_cubie(size, sticker), axis);
    return (layer_drag){
        .layer = move_layers(size, face_on_axis(axis, false), layer, layer, 0),
        .origin = origin,
        .gain = {gain.x, gain.y},
        .trail = {{.time = pressed_at}},
        .sample_count = 1,
    };
}

void layer_drag_follow(layer_drag *drag, scene_point at, double now) {
    drag->turned = (at.x - drag->origin.x) * drag->gain.x + (at.y - drag->origin.y) * drag->gain.y;
    if (now - drag->trail[(drag->sample_count - 1) % DRAG_SAMPLES].time >= SAMPLE_SECONDS) {
        const unsigned slot = drag->sample_count++ % DRAG_SAMPLES;
        drag->trail[slot].time = now;
        drag->trail[slot].turned = drag->turned;
    }
}

/* The pointer sends nothing while it rests, so the last sample from before the flick's time tells
 * where the layer was when that time began. */
static float recent_speed(const layer_drag *drag, double now) {
    const unsigned kept = drag->sample_count < DRAG_SAMPLES ? drag->sample_count : DRAG_SAMPLES;
    unsigned slot = 0;
    for (unsigned age = 1; age <= kept; age++) {
        slot = (drag->sample_count - age) % DRAG_SAMPLES;
        if (now - drag->trail[slot].time >= FLICK_SECONDS) {
            break;
        }
    }
    const double seconds = fmin(fmax(now - drag->trail[slot].time, SAMPLE_SECONDS), FLICK_SECONDS);
    return (drag->turned - drag->trail[slot].turned) / (float)seconds;
}

int layer_drag_target(const layer_drag *drag, double now) {
    const float speed = recent_speed(drag, now);
    const float size = fabsf(drag->turned);
    /* Only the first quarter turn can be flicked, so that a brisk one does not become two. */
    if (fabsf(speed) >= FLICK_SPEED && size >= FLICK_LEAST_TURN && size < 1) {
        return (int)(speed > 0 ? ceilf(drag->turned) : floorf(drag->turned));
    }
    return (int)lroundf(drag->turned);
}
