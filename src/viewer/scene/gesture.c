#include "viewer/scene/gesture.h"

#include "viewer/scene/view.h"

#include <math.h>

/* In pixels of the window: the way after which a press is a drag, and its axis is locked. */
static const float DRAG_DISTANCE = 6;

/* The radians that the view turns for a drag as long as the cube's radius at zoom 1. */
static const float LOOK_GAIN = 1.7F;

static bool holds_camera(const gesture *self) {
    return self->phase == GESTURE_LOOKING || self->phase == GESTURE_PEEKING;
}

static bool holds_sticker(const gesture *self) {
    return self->button == POINTER_LEFT && self->sticker != STICKER_NONE && !self->look_only;
}

static cube_scene as_seen(const gesture *self, const cube_scene *scene) {
    cube_scene seen = *scene;
    seen.camera = self->camera;
    return seen;
}

gesture gesture_start(void) {
    return (gesture){.pixel_scale = 1, .camera = orbit_home(), .orbit = {.rest = orbit_home()}};
}

void gesture_tick(gesture *self, double now) {
    orbit_glide(&self->orbit, &self->camera, holds_camera(self), now);
    if (self->reduced_motion) {
        orbit_jump(&self->orbit, &self->camera, holds_camera(self));
    }
}

bool gesture_is_moving(const gesture *self) {
    return !orbit_is_at_rest(&self->orbit, &self->camera, holds_camera(self));
}

bool gesture_press(gesture *self, const cube_scene *scene, pointer_button button, draw_point at,
                   double now) {
    if (self->phase != GESTURE_IDLE && button != self->button) {
        return false;
    }
    /* A second press of the same button means that its release was lost. */
    gesture_cancel(self, now);
    const cube_scene seen = as_seen(self, scene);
    self->phase = GESTURE_PRESSED;
    self->button = button;
    self->sticker = view_pick(&seen, at);
    self->pointer = at;
    self->pressed_at = now;
    self->drag.layer.size = scene->look.cube.size;
    return holds_sticker(self);
}

static void begin_drag(gesture *self, const cube_scene *scene, draw_point at) {
    if (holds_sticker(self)) {
        self->drag = layer_drag_start(scene, self->sticker, self->pointer, at, self->pressed_at);
        self->phase = GESTURE_TURNING;
    } else {
        self->phase = self->button == POINTER_LEFT ? GESTURE_LOOKING : GESTURE_PEEKING;
    }
}

static void look_towards(gesture *self, const cube_scene *scene, draw_point at) {
    const float radius = fmaxf(fminf(scene->area.width, scene->area.height) / 2, 1);
    const float gain = LOOK_GAIN / radius;
    orbit_drag(&self->camera, (self->pointer.x - at.x) * gain, (at.y - self->pointer.y) * gain);
    self->pointer = at;
}

void gesture_move(gesture *self, const cube_scene *scene, draw_point at, double now) {
    gesture_tick(self, now);
    const cube_scene seen = as_seen(self, scene);
    const bool on_cube = self->phase == GESTURE_PRESSED || self->phase == GESTURE_TURNING;
    if (on_cube && self->drag.layer.size != scene->look.cube.size) {
        self->phase = GESTURE_IDLE; /* the cube that was grabbed is gone */
    }
    if (self->phase == GESTURE_PRESSED && hypotf(at.x - self->pointer.x, at.y - self->pointer.y) >=
                                              DRAG_DISTANCE * self->pixel_scale) {
        begin_drag(self, &seen, at);
    }
    if (self->phase == GESTURE_TURNING) {
        layer_drag_follow(&self->drag, &seen, at, now);
    } else if (holds_camera(self)) {
        look_towards(self, scene, at);
    }
}

static gesture_outcome settle_layer(const gesture *self, int target) {
    return (gesture_outcome){.kind = OUTCOME_TURN,
                             .move = move_with_turns(self->drag.layer, target),
                             .turned = self->drag.turned,
                             .target = (float)target};
}

static gesture_outcome settle_view(gesture *self, int size) {
    const cube_move rotation = orbit_rotation(&self->camera, size);
    if (rotation.turns == 0 || self->no_rotations) {
        orbit_stay(&self->orbit, &self->camera);
        return (gesture_outcome){.kind = OUTCOME_NONE};
    }
    orbit_compensate(&self->orbit, &self->camera, rotation);
    return (gesture_outcome){.kind = OUTCOME_ROTATION, .move = rotation};
}

gesture_outcome gesture_release(gesture *self, const cube_scene *scene, pointer_button button,
                                draw_point at, double now) {
    gesture_outcome outcome = {.kind = OUTCOME_NONE};
    if (button != self->button) {
        return outcome;
    }
    gesture_move(self, scene, at, now);
    if (self->phase == GESTURE_TURNING) {
        outcome = settle_layer(self, layer_drag_target(&self->drag, now));
    } else if (self->phase == GESTURE_LOOKING) {
        outcome = settle_view(self, scene->look.cube.size);
    } else if (self->phase == GESTURE_PRESSED && button == POINTER_LEFT &&
               self->sticker != STICKER_NONE) {
        outcome = (gesture_outcome){.kind = OUTCOME_CLICK, .sticker = self->sticker};
    }
    self->phase = GESTURE_IDLE;
    gesture_tick(self, now);
    return outcome;
}

gesture_outcome gesture_cancel(gesture *self, double now) {
    gesture_tick(self, now);
    const gesture_outcome outcome = self->phase == GESTURE_TURNING
                                        ? settle_layer(self, 0)
                                        : (gesture_outcome){.kind = OUTCOME_NONE};
    self->phase = GESTURE_IDLE;
    return outcome;
}

void gesture_wheel(gesture *self, float notches, double now) {
    gesture_tick(self, now);
    orbit_zoom(&self->orbit, notches);
}

void gesture_reset_view(gesture *self, double now) {
    gesture_tick(self, now);
    self->orbit.rest = orbit_home();
}

bool gesture_preview(const gesture *self, cube_look *look) {
    if (self->phase != GESTURE_TURNING || self->drag.layer.size != look->cube.size) {
        return false;
    }
    look->turning = self->drag.layer;
    look->turned = self->drag.turned;
    return true;
}
