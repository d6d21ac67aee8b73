/* The way between the cube's space, in the units of cube/geometry.h, and pixels. */
#ifndef VIEWER_SCENE_VIEW_H
#define VIEWER_SCENE_VIEW_H

#include "viewer/scene/scene.h"

#include <cglm/struct.h>

typedef struct {
    mat3s rotation; /* to the eye's space: x right, y up and z towards the eye */
    vec3s eye;      /* in the cube's space */
    float distance; /* from the eye to the cube's centre */
    float focal;    /* the pixels that a length of 1 takes at a distance of 1 */
    scene_point centre;
    float radius; /* in pixels, of the circle that the cube stays in however it turns */
} scene_view;

scene_view view_of(const cube_scene *scene);
scene_point view_project(const scene_view *view, vec3s position);

/* The direction from the eye through a pixel. It is not of length 1. */
vec3s view_ray(const scene_view *view, scene_point pixel);

/* From 1 for a surface seen square on, through 0 for one seen edge on, to -1 from behind. */
float view_facing(const scene_view *view, vec3s position, vec3s normal);

/* The turn that takes the cube's space to the eye's. */
versors camera_orientation(const scene_camera *camera);

vec3s space_vector(cube_vector vector);
vec3s space_axis(cube_axis axis);

/* Quarter turns, clockwise as seen from the positive end of the axis. */
versors space_turn(cube_axis axis, float turns);

/* How far a layer along the look's turning axis is out of line, in quarter turns. */
float look_layer_turned(const cube_look *look, int layer);

/* The turn that the cubie under a sticker has made. */
versors look_sticker_turn(const cube_look *look, int sticker);

#endif
