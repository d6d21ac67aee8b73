#include "viewer/scene/fixture.h"

#include "viewer/scene/locate.h"
#include "viewer/scene/view.h"

scene_fixture fixture_start(int size) {
    return (scene_fixture){
        .scene = {.look.cube = cube_fresh(size),
                  .camera = gesture_home(),
                  .area = {0, 0, 1280, 800}},
        .gesture = gesture_start(),
        .now = 1000,
    };
}

void fixture_look_from(scene_fixture *test, float yaw, float pitch) {
    const scene_camera camera = {.yaw = glm_rad(yaw), .pitch = glm_rad(pitch), .zoom = 1};
    test->scene.camera = test->gesture.camera = test->gesture.rest = camera;
}

bool fixture_press(scene_fixture *test, pointer_button button, draw_point at) {
    test->pointer = at;
    return gesture_press(&test->gesture, &test->scene, button, at, test->now);
}

void fixture_glide(scene_fixture *test, draw_point to, double seconds) {
    const int steps = 20;
    const draw_point from = test->pointer;
    for (int i = 1; i <= steps; i++) {
        const float part = (float)i / (float)steps;
        test->pointer = (draw_point){glm_lerp(from.x, to.x, part), glm_lerp(from.y, to.y, part)};
        test->now += seconds / steps;
        gesture_move(&test->gesture, &test->scene, test->pointer, test->now);
    }
    test->scene.camera = test->gesture.camera;
}

void fixture_wait(scene_fixture *test, double seconds) {
    test->now += seconds;
    gesture_tick(&test->gesture, test->now);
    test->scene.camera = test->gesture.camera;
}

gesture_outcome fixture_release(scene_fixture *test, pointer_button button) {
    const gesture_outcome outcome =
        gesture_release(&test->gesture, &test->scene, button, test->pointer, test->now);
    test->scene.camera = test->gesture.camera;
    return outcome;
}

gesture_outcome fixture_drag(scene_fixture *test, draw_point from, draw_point to) {
    fixture_press(test, POINTER_LEFT, from);
    fixture_glide(test, to, 0.4);
    fixture_wait(test, 0.2);
    return fixture_release(test, POINTER_LEFT);
}

draw_point fixture_sticker(const scene_fixture *test, cube_face face, int row, int column) {
    draw_point pixel;
    locate_sticker(&test->scene, sticker_index(test->scene.look.cube.size, face, row, column),
                   &pixel);
    return pixel;
}

float random_between(random_source *random, float low, float high) {
    return glm_lerp(low, high, (float)random_below(random, 10001) / 10000);
}
