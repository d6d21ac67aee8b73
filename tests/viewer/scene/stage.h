/* A scene, a pointer and a clock for tests to play with. */
#ifndef TESTS_VIEWER_SCENE_STAGE_H
#define TESTS_VIEWER_SCENE_STAGE_H

#include "core/base/random.h"
#include "viewer/scene/gesture.h"

typedef struct {
    cube_scene scene;
    gesture hand;
    scene_point pointer;
    double now;
} stage;

/* A fresh cube in the usual view. */
stage stage_start(int size);

/* Puts the camera at rest at these angles, in degrees. */
void stage_look_from(stage *set, float yaw, float pitch);

bool stage_press(stage *set, pointer_button button, scene_point at);
void stage_glide(stage *set, scene_point to, double seconds);
void stage_wait(stage *set, double seconds);
gesture_outcome stage_release(stage *set, pointer_button button);

/* A slow drag with the left button, which rests before it is let go. */
gesture_outcome stage_drag(stage *set, scene_point from, scene_point to);

scene_point stage_sticker(const stage *set, cube_face face, int row, int column);

float random_between(random_source *random, float low, float high);

#endif
