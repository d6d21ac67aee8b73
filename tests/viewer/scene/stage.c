#include "viewer/scene/stage.h"

#include <cglm/util.h>

stage stage_start(int size) {
    return (stage){
        .scene = {.look.cube = cube_fresh(size),
                  .camera = camera_home(),
                  .area = {0, 0, 1280, 800}},
        .hand = gesture_start(),
        .now = 1000,
    };
}

void stage_look_from(stage *set, float yaw, float pitch) {
    const scene_camera camera = {.yaw = glm_rad(yaw), .pitch = glm_rad(pitch), .zoom = 1};
    set->scene.camera = set->hand.camera = set->hand.orbit.rest = camera;
}

bool stage_press(stage *set, pointer_button button, scene_point at) {
    set->pointer = at;
    return gesture_press(&set->hand, &set->scene, button, at, set->now);
}

void stage_glide(stage *set, scene_point to, double seconds) {
    const int steps = 20;
    const scene_point from = set->pointer;
    for (int i = 1; i <= steps; i++) {
        const float part = (float)i / (float)steps;
        set->pointer = (scene_point){glm_lerp(from.x, to.x, part), glm_lerp(from.y, to.y, part)};
        set->now += seconds / steps;
        gesture_move(&set->hand, &set->scene, set->pointer, set->now);
    }
    set->scene.camera = set->hand.camera;
}

void stage_wait(stage *set, double seconds) {
    set->now += seconds;
    gesture_tick(&set->hand, set->now);
    set->scene.camera = set->hand.camera;
}

gesture_outcome stage_release(stage *set, pointer_button button) {
    const gesture_outcome outcome =
        gesture_release(&set->hand, &set->scene, button, set->pointer, set->now);
    set->scene.camera = set->hand.camera;
    return outcome;
}

gesture_outcome stage_drag(stage *set, scene_point from, scene_point to) {
    stage_press(set, POINTER_LEFT, from);
    stage_glide(set, to, 0.4);
    stage_wait(set, 0.2);
    return stage_release(set, POINTER_LEFT);
}

scene_point stage_sticker(const stage *set, cube_face face, int row, int column) {
    scene_point pixel;
    scene_locate(&set->scene, sticker_index(set->scene.look.cube.size, face, row, column), &pixel);
    return pixel;
}

float random_between(random_source *random, float low, float high) {
    return glm_lerp(low, high, (float)random_below(random, 10001) / 10000);
}
