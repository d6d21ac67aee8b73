/* A camera that is dragged about, and glides to rest when it is let go. */
#ifndef VIEWER_SCENE_ORBIT_H
#define VIEWER_SCENE_ORBIT_H

#include "viewer/scene/scene.h"

typedef struct {
    scene_camera rest;  /* where it is going */
    scene_camera speed; /* of each of its numbers, in a second */
    double time;        /* up to which it has been moved */
} camera_orbit;

/* The usual view: the front, with the up and right faces beside it. */
scene_camera orbit_home(void);

/* Moves the camera on to the time `now`. While it is `held`, yaw and pitch follow the pointer. */
void orbit_glide(camera_orbit *orbit, scene_camera *camera, bool held, double now);
/* Ends the glide at once. */
void orbit_jump(camera_orbit *orbit, scene_camera *camera, bool held);
bool orbit_is_at_rest(const camera_orbit *orbit, const scene_camera *camera, bool held);

/* Adds to the angles, in radians. */
void orbit_drag(scene_camera *camera, float yaw, float pitch);
void orbit_zoom(camera_orbit *orbit, float notches);

/* The rotation that makes the face now in front of the camera the front face. It has 0 turns if no
 * other face is clearly there. */
cube_move orbit_rotation(const scene_camera *camera, int size);

/* Keeps the picture as it is while the cube is rotated, and then heads for the usual view. */
void orbit_compensate(camera_orbit *orbit, scene_camera *camera, cube_move rotation);

/* Stays where it is, or as near to that as leaves no doubt which face is the front. */
void orbit_stay(camera_orbit *orbit, const scene_camera *camera);

#endif
