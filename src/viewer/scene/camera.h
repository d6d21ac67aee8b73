/* Where the cube is seen from. */
#ifndef VIEWER_SCENE_CAMERA_H
#define VIEWER_SCENE_CAMERA_H

#include "core/cube/geometry.h"

/* Angles are in radians. With all of them 0 the front face is seen square on. */
typedef struct {
    float yaw;   /* towards the right face */
    float pitch; /* towards the up face */
    float zoom;  /* 1 fits the cube to its area */
    /* A further turn of the cube, as its axis times its angle. It is what hides the jump when the
     * cube is rotated under the camera, and it is 0 at rest. */
    float lag[AXIS_COUNT];
} scene_camera;

/* The usual view: the front, with the up and right faces beside it. */
scene_camera camera_home(void);

#endif
