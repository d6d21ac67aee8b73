#include "viewer/scene/orbit.h"

#include "viewer/scene/view.h"

#include <math.h>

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

scene_camera orbit_home(void) {
    return (scene_camera){.yaw = glm_rad(31), .pitch = glm_rad(28), .zoom = 1};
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

static void glide_for(camera_orbit *orbit, scene_camera *camera, bool held, float seconds) {
    if (held) {
        orbit->speed.yaw = orbit->speed.pitch = 0;
    } else {
        spring(&camera->yaw, &orbit->speed.yaw, orbit->rest.yaw, seconds);
        spring(&camera->pitch, &orbit->speed.pitch, orbit->rest.pitch, seconds);
    }
    spring(&camera->zoom, &orbit->speed.zoom, orbit->rest.zoom, seconds);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        spring(&camera->lag[axis], &orbit->speed.lag[axis], 0, seconds);
    }
}

void orbit_glide(camera_orbit *orbit, scene_camera *camera, bool held, double now) {
    glide_for(orbit, camera, held, (float)fmax(now - orbit->time, 0));
    orbit->time = fmax(now, orbit->time);
}

void orbit_jump(camera_orbit *orbit, scene_camera *camera, bool held) {
    const float long_enough = 60 / SPRING_RATE;
    glide_for(orbit, camera, held, long_enough);
}

bool orbit_is_at_rest(const camera_orbit *orbit, const scene_camera *camera, bool held) {
    const bool aimed = camera->yaw == orbit->rest.yaw && camera->pitch == orbit->rest.pitch;
    return (held || aimed) && camera->zoom == orbit->rest.zoom && camera->lag[AXIS_X] == 0 &&
           camera->lag[AXIS_Y] == 0 && camera->lag[AXIS_Z] == 0;
}

void orbit_drag(scene_camera *camera, float yaw, float pitch) {
    camera->yaw = remainderf(camera->yaw + yaw, 2 * GLM_PIf);
    camera->pitch = glm_clamp(camera->pitch + pitch, -GLM_PI_2f, GLM_PI_2f);
}

void orbit_zoom(camera_orbit *orbit, float notches) {
    orbit->rest.zoom =
        glm_clamp(orbit->rest.zoom * powf(ZOOM_STEP, notches), ZOOM_LEAST, ZOOM_MOST);
}

cube_move orbit_rotation(const scene_camera *camera, int size) {
    const float pitch = glm_deg(camera->pitch);
    const float yaw = glm_deg(camera->yaw);
    if (fabsf(pitch) > ANOTHER_FACE) {
        return move_rotation(size, FACE_R, pitch > 0 ? -1 : 1);
    }
    const int turns = fabsf(yaw) > ANOTHER_FACE ? (int)lroundf(yaw / 90) : 0;
    return move_rotation(size, FACE_U, turns);
}

void orbit_compensate(camera_orbit *orbit, scene_camera *camera, cube_move rotation) {
    const versors seen = glms_quat_mul(view_camera_orientation(camera),
                                       view_turn(rotation.axis, -(float)rotation.turns));
    scene_camera home = orbit_home();
    home.zoom = camera->zoom;
    const versors lag = glms_quat_mul(glms_quat_conjugate(view_camera_orientation(&home)), seen);

    /* A quaternion and its negative are the same turn: take the short way round. */
    const vec3s axis = {{lag.raw[0], lag.raw[1], lag.raw[2]}};
    const float angle = 2 * atan2f(glms_vec3_norm(axis), fabsf(lag.raw[3]));
    glm_vec3_copy(glms_vec3_scale_as(axis, copysignf(angle, lag.raw[3])).raw, home.lag);

    *camera = home;
    orbit->rest.yaw = home.yaw;
    orbit->rest.pitch = home.pitch;
    orbit->speed = (scene_camera){.zoom = orbit->speed.zoom};
}

void orbit_stay(camera_orbit *orbit, const scene_camera *camera) {
    orbit->rest.yaw = glm_clamp(camera->yaw, -glm_rad(REST_YAW), glm_rad(REST_YAW));
    orbit->rest.pitch = glm_clamp(camera->pitch, -glm_rad(REST_PITCH), glm_rad(REST_PITCH));
}
