#include "viewer/scene/gesture.h"

#include "viewer/scene/view.h"

#include <math.h>

/* In pixels of the window: the way after which a press is a drag, and its axis is locked. */
static const float DRAG_DISTANCE = 6;

/* The radians that the view turns for a drag as long as the cube's radius at zoom 1. */
static const float LOOK_GAIN = 1.7F;

static bool holds_camera(const gesture *hand) {
    return hand->phase == GESTURE_LOOKING || hand->phase == GESTURE_PEEKING;
}

static bool holds_sticker(const gesture *hand) {
    return hand->button == POINTER_LEFT && hand->sticker != NO_STICKER && !hand->look_only;
}

static cube_scene as_seen(const gesture *hand, const cube_scene *scene) {
    cube_scene seen = *scene;
    seen.camera = hand->camera;
    return seen;
}

gesture gesture_start(void) {
    return (gesture){.pixel_scale = 1, .camera = camera_home(), .orbit = {.rest = camera_home()}};
}

void gesture_tick(gesture *hand, double now) {
    orbit_glide(&hand->orbit, &hand->camera, holds_camera(hand), now);
    if (hand->reduced_motion) {
        orbit_jump(&hand->orbit, &hand->camera, holds_camera(hand));
    }
}

bool gesture_is_moving(const gesture *hand) {
    return !orbit_is_at_rest(&hand->orbit, &hand->camera, holds_camera(hand));
}

bool gesture_press(gesture *hand, const cube_scene *scene, pointer_button button, scene_point at,
                   double now) {
    if (hand->phase != GESTURE_IDLE && button != hand->button) {
        return false;
    }
    /* A second press of the same button means that its release was lost. */
    gesture_cancel(hand, now);
    const cube_scene seen = as_seen(hand, scene);
    hand->phase = GESTURE_PRESSED;
    hand->button = button;
    hand->sticker = scene_pick(&seen, at);
    hand->pointer = at;
    hand->pressed_at = now;
    hand->drag.layer.size = scene->look.cube.size;
    return holds_sticker(hand);
}

static void begin_drag(gesture *hand, const cube_scene *scene, scene_point at) {
    if (holds_sticker(hand)) {
        hand->drag = layer_drag_start(scene, hand->sticker, hand->pointer, at, hand->pressed_at);
        hand->phase = GESTURE_TURNING;
    } else {
        hand->phase = hand->button == POINTER_LEFT ? GESTURE_LOOKING : GESTURE_PEEKING;
    }
}

static void look_towards(gesture *hand, const cube_scene *scene, scene_point at) {
    const float radius = fmaxf(fminf(scene->area.width, scene->area.height) / 2, 1);
    const float gain = LOOK_GAIN / radius;
    orbit_pull(&hand->camera, (hand->pointer.x - at.x) * gain, (at.y - hand->pointer.y) * gain);
    hand->pointer = at;
}

void gesture_move(gesture *hand, const cube_scene *scene, scene_point at, double now) {
    gesture_tick(hand, now);
    const cube_scene seen = as_seen(hand, scene);
    const bool on_cube = hand->phase == GESTURE_PRESSED || hand->phase == GESTURE_TURNING;
    if (on_cube && hand->drag.layer.size != scene->look.cube.size) {
        hand->phase = GESTURE_IDLE; /* the cube that was grabbed is gone */
    }
    if (hand->phase == GESTURE_PRESSED && hypotf(at.x - hand->pointer.x, at.y - hand->pointer.y) >=
                                              DRAG_DISTANCE * hand->pixel_scale) {
        begin_drag(hand, &seen, at);
    }
    if (hand->phase == GESTURE_TURNING) {
        layer_drag_follow(&hand->drag, &seen, at, now);
    } else if (holds_camera(hand)) {
        look_towards(hand, scene, at);
    }
}

static gesture_outcome settle_layer(const gesture *hand, int target) {
    return (gesture_outcome){.kind = OUTCOME_TURN,
                             .move = move_with_turns(hand->drag.layer, target),
                             .turned = hand->drag.turned,
                             .target = (float)target};
}

static gesture_outcome settle_view(gesture *hand, int size) {
    const cube_move rotation = orbit_rotation(&hand->camera, size);
    if (rotation.turns == 0 || hand->no_rotations) {
        orbit_stay(&hand->orbit, &hand->camera);
        return (gesture_outcome){.kind = OUTCOME_NONE};
    }
    orbit_make_up_for(&hand->orbit, &hand->camera, rotation);
    return (gesture_outcome){.kind = OUTCOME_ROTATION, .move = rotation};
}

gesture_outcome gesture_release(gesture *hand, const cube_scene *scene, pointer_button button,
                                scene_point at, double now) {
    gesture_outcome outcome = {.kind = OUTCOME_NONE};
    if (button != hand->button) {
        return outcome;
    }
    gesture_move(hand, scene, at, now);
    if (hand->phase == GESTURE_TURNING) {
        outcome = settle_layer(hand, layer_drag_target(&hand->drag, now));
    } else if (hand->phase == GESTURE_LOOKING) {
        outcome = settle_view(hand, scene->look.cube.size);
    } else if (hand->phase == GESTURE_PRESSED && button == POINTER_LEFT &&
               hand->sticker != NO_STICKER) {
        outcome = (gesture_outcome){.kind = OUTCOME_CLICK, .sticker = hand->sticker};
    }
    hand->phase = GESTURE_IDLE;
    gesture_tick(hand, now);
    return outcome;
}

gesture_outcome gesture_cancel(gesture *hand, double now) {
    gesture_tick(hand, now);
    const gesture_outcome outcome = hand->phase == GESTURE_TURNING
                                        ? settle_layer(hand, 0)
                                        : (gesture_outcome){.kind = OUTCOME_NONE};
    hand->phase = GESTURE_IDLE;
    return outcome;
}

void gesture_wheel(gesture *hand, float notches, double now) {
    gesture_tick(hand, now);
    orbit_zoom(&hand->orbit, notches);
}

void gesture_reset_view(gesture *hand, double now) {
    gesture_tick(hand, now);
    hand->orbit.rest = camera_home();
}

bool gesture_preview(const gesture *hand, cube_look *look) {
    if (hand->phase != GESTURE_TURNING || hand->drag.layer.size != look->cube.size) {
        return false;
    }
    look->turning = hand->drag.layer;
    look->turned = hand->drag.turned;
    return true;
}
