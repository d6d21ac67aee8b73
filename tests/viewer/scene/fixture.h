/* A scene, a pointer and a clock for tests to play with. */
#ifndef TESTS_VIEWER_SCENE_FIXTURE_H
#define TESTS_VIEWER_SCENE_FIXTURE_H

#include "core/base/random.h"
#include "viewer/scene/gesture.h"

typedef struct {
    cube_scene scene;
    gesture gesture;
    draw_point pointer;
    double now;
} scene_fixture;

/* A fresh cube in the usual view. */
scene_fixture fixture_start(int size);

/* Puts the camera at rest at these angles, in degrees. */
void fixture_look_from(scene_fixture *test, float yaw, float pitch);

bool fixture_press(scene_fixture *test, pointer_button button, draw_point at);
void fixture_glide(scene_fixture *test, draw_point to, double seconds);
void fixture_wait(scene_fixture *test, double seconds);
gesture_outcome fixture_release(scene_fixture *test, pointer_button button);

/* A slow drag with the left button, which rests before it is let go. */
gesture_outcome fixture_drag(scene_fixture *test, draw_point from, draw_point to);

draw_point fixture_sticker(const scene_fixture *test, cube_face face, int row, int column);

float random_between(random_source *random, float low, float high);

#endif
