/* Projection and picking: from the cube's space, in the units of geometry.h, to pixels and back. */
#ifndef VIEWER_SCENE_VIEW_H
#define VIEWER_SCENE_VIEW_H

#include "viewer/scene/scene.h"

#include <cglm/struct.h>

typedef struct {
    mat3s rotation; /* to the eye's space: x right, y up and z towards the eye */
    vec3s eye;      /* in the cube's space */
    float distance; /* from the eye to the cube's centre */
    float focal;    /* the pixels that a length of 1 takes at a distance of 1 */
    draw_point centre;
    float radius; /* in pixels, of the circle that the cube stays in however it turns */
} scene_view;

scene_view view_of(const cube_scene *scene);
draw_point view_project(const scene_view *view, vec3s position);

/* The area in which the scene's cube, at rest, is in the middle of `rect` and just fits it. */
draw_rect view_area_to_fill(const cube_scene *scene, draw_rect rect);

/* From 1 for a surface seen square on, through 0 for one seen edge on, to -1 from behind. */
float view_facing(const scene_view *view, vec3s position, vec3s normal);

/* The sticker whose square is under a pixel, or STICKER_NONE. Layers count as in line. */
int view_pick(const cube_scene *scene, draw_point pixel);

/* The turn that takes the cube's space to the eye's. */
versors view_camera_orientation(const scene_camera *camera);

/* A position or a direction of the model, in floats. */
vec3s view_vector(cube_vector vector);
/* The unit vector along an axis. */
vec3s view_axis(cube_axis axis);

/* Quarter turns, clockwise as seen from the positive end of the axis. */
versors view_turn(cube_axis axis, float turns);

/* How far a layer along the look's turning axis is out of line, in quarter turns. */
float view_layer_turned(const cube_look *look, int layer);

/* The turn that the cubie under a sticker has made. */
versors view_sticker_turn(const cube_look *look, int sticker);

#endif
