#include "viewer/scene/gesture.h"

#include "viewer/scene/view.h"

#include <math.h>

/* In pixels of the window: the way after which a press is a drag, and its axis is locked. */
static const float DRAG_DISTANCE = 6;

/* The radians that the view turns for a drag as long as the cube's radius at zoom 1. */
static const float LOOK_GAIN = 1.7F;

/* The degrees of yaw or pitch past which another face counts as the front. */
static const float ANOTHER_FACE = 55;

/* The most degrees at which the camera may come to rest. */
static const float REST_YAW = 40;
static const float REST_PITCH = 35;

static const float ZOOM_STEP = 1.1F;
static const float ZOOM_LEAST = 0.4F;
static const float ZOOM_MOST = 2;

static const float SPRING_RATE = 20; /* a glide takes about 6 / SPRING_RATE seconds */
static const float NEAR_ENOUGH = 0.0005F;

/* ---- The camera, which is dragged about and glides to rest when it is let go ---- */

scene_camera gesture_home(void) {
    return (scene_camera){.yaw = glm_rad(31), .pitch = glm_rad(28), .zoom = 1};
}

gesture gesture_start(void) {
    return (gesture){.pixel_scale = 1, .camera = gesture_home(), .rest = gesture_home()};
}

static scene_camera usual_view(const gesture *self) {
    scene_camera camera = gesture_home();
    camera.pitch *= self->from_below ? -1 : 1;
    return camera;
}

static bool holds_camera(const gesture *self) {
    return self->phase == GESTURE_LOOKING || self->phase == GESTURE_PEEKING;
}

/* A critically damped spring, solved exactly so that the frame rate does not matter. */
static void spring(float *value, float *speed, float rest, float seconds) {
    const float offset = *value - rest;
    const float drive = *speed + SPRING_RATE * offset;
    const float decay = expf(-SPRING_RATE * seconds);
    *value = rest + (offset + drive * seconds) * decay;
    *speed = (*speed - SPRING_RATE * drive * seconds) * decay;
    if (fabsf(*value - rest) < NEAR_ENOUGH && fabsf(*speed) < NEAR_ENOUGH * SPRING_RATE) {
        *value = rest;
        *speed = 0;
    }
}

static void glide(gesture *self, float seconds) {
    scene_camera *camera = &self->camera;
    if (holds_camera(self)) {
        self->speed.yaw = self->speed.pitch = 0;
    } else {
        spring(&camera->yaw, &self->speed.yaw, self->rest.yaw, seconds);
        spring(&camera->pitch, &self->speed.pitch, self->rest.pitch, seconds);
    }
    spring(&camera->zoom, &self->speed.zoom, self->rest.zoom, seconds);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        spring(&camera->lag[axis], &self->speed.lag[axis], 0, seconds);
    }
}

void gesture_tick(gesture *self, double now) {
    glide(self, (float)fmax(now - self->time, 0));
    self->time = fmax(now, self->time);
    if (self->reduced_motion) {
        glide(self, 60 / SPRING_RATE); /* long enough to end any glide */
    }
}

bool gesture_is_moving(const gesture *self) {
    const scene_camera *camera = &self->camera;
    const bool aimed = camera->yaw == self->rest.yaw && camera->pitch == self->rest.pitch;
    const bool lags =
        camera->lag[AXIS_X] != 0 || camera->lag[AXIS_Y] != 0 || camera->lag[AXIS_Z] != 0;
    return (!aimed && !holds_camera(self)) || camera->zoom != self->rest.zoom || lags;
}

void gesture_wheel(gesture *self, float notches, double now) {
    gesture_tick(self, now);
    self->rest.zoom = glm_clamp(self->rest.zoom * powf(ZOOM_STEP, notches), ZOOM_LEAST, ZOOM_MOST);
}

void gesture_pinch(gesture *self, float factor, double now) {
    gesture_tick(self, now);
    self->camera.zoom = self->rest.zoom =
        glm_clamp(self->camera.zoom * factor, ZOOM_LEAST, ZOOM_MOST);
    self->speed.zoom = 0;
}

void gesture_reset_view(gesture *self, double now) {
    gesture_tick(self, now);
    self->rest = usual_view(self);
}

/* A layer that is being dragged must not move away under the pointer, so the camera waits. */
void gesture_aim(gesture *self, bool from_below, double now) {
    if (from_below != self->from_below && self->phase == GESTURE_IDLE) {
        gesture_tick(self, now);
        self->from_below = from_below;
        self->rest.yaw = usual_view(self).yaw;
        self->rest.pitch = usual_view(self).pitch;
    }
}

static void look_towards(gesture *self, const cube_scene *scene, draw_point at) {
    const float gain = LOOK_GAIN / fmaxf(fminf(scene->area.width, scene->area.height) / 2, 1);
    scene_camera *camera = &self->camera;
    camera->yaw = remainderf(camera->yaw + (self->pointer.x - at.x) * gain, 2 * GLM_PIf);
    camera->pitch =
        glm_clamp(camera->pitch + (at.y - self->pointer.y) * gain, -GLM_PI_2f, GLM_PI_2f);
    self->pointer = at;
}

/* The rotation that makes the face now in front of the camera the front face. It has 0 turns if no
 * other face is clearly there. */
static cube_move rotation_to_front(const scene_camera *camera, int size) {
    const float pitch = glm_deg(camera->pitch);
    const float yaw = glm_deg(camera->yaw);
    if (fabsf(pitch) > ANOTHER_FACE) {
        return move_rotation(size, FACE_R, pitch > 0 ? -1 : 1);
    }
    const int turns = fabsf(yaw) > ANOTHER_FACE ? (int)lroundf(yaw / 90) : 0;
    return move_rotation(size, FACE_U, turns);
}

/* Keeps the picture as it is while the cube is rotated, and then heads for the usual view. */
static void compensate(gesture *self, cube_move rotation) {
    const versors seen = glms_quat_mul(view_camera_orientation(&self->camera),
                                       view_turn(rotation.axis, -(float)rotation.turns));
    scene_camera home = usual_view(self);
    home.zoom = self->camera.zoom;
    const versors lag = glms_quat_mul(glms_quat_conjugate(view_camera_orientation(&home)), seen);

    /* A quaternion and its negative are the same turn: take the short way round. */
    const vec3s axis = {{lag.raw[0], lag.raw[1], lag.raw[2]}};
    const float angle = 2 * atan2f(glms_vec3_norm(axis), fabsf(lag.raw[3]));
    glm_vec3_copy(glms_vec3_scale_as(axis, copysignf(angle, lag.raw[3])).raw, home.lag);

    self->camera = home;
    self->rest.yaw = home.yaw;
    self->rest.pitch = home.pitch;
    self->speed = (scene_camera){.zoom = self->speed.zoom};
}

static gesture_outcome settle_view(gesture *self, int size) {
    const cube_move rotation = rotation_to_front(&self->camera, size);
    if (rotation.turns != 0 && !self->no_rotations) {
        compensate(self, rotation);
        return (gesture_outcome){.kind = OUTCOME_ROTATION, .move = rotation};
    }
    /* It stays where it is, or as near to that as leaves no doubt which face is the front. */
    self->rest.yaw = glm_clamp(self->camera.yaw, -glm_rad(REST_YAW), glm_rad(REST_YAW));
    self->rest.pitch = glm_clamp(self->camera.pitch, -glm_rad(REST_PITCH), glm_rad(REST_PITCH));
    return (gesture_outcome){.kind = OUTCOME_NONE};
}

/* ---- Presses and drags ---- */

static bool holds_sticker(const gesture *self) {
    return self->button == POINTER_LEFT && self->sticker != STICKER_NONE && !self->look_only;
}

static cube_scene as_seen(const gesture *self, const cube_scene *scene) {
    cube_scene seen = *scene;
    seen.camera = self->camera;
    return seen;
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
        self->drag = layer_drag_start(scene, self->sticker, self->depth, self->pointer, at,
                                      self->pressed_at);
        self->phase = GESTURE_TURNING;
    } else {
        self->phase = self->button == POINTER_LEFT ? GESTURE_LOOKING : GESTURE_PEEKING;
    }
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

bool gesture_preview(const gesture *self, cube_look *look) {
    if (self->phase != GESTURE_TURNING || self->drag.layer.size != look->cube.size) {
        return false;
    }
    look->turning = self->drag.layer;
    look->turned = self->drag.turned;
    return true;
}
