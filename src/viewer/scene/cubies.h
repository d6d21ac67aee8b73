/* The cubies of one frame, as the instances that shaders/cube.vert places.
 *
 * Layers that are in line with each other form a block, and there are three at most. A block is
 * convex and planes part it from the others, so cubies need no depth buffer: it is enough that
 * they come block by block, from the farthest to the nearest. */
#ifndef VIEWER_SCENE_CUBIES_H
#define VIEWER_SCENE_CUBIES_H

#include "viewer/scene/view.h"

/* What one side of a cubie shows. shaders/cube.vert has the same numbers. */
enum {
    SIDE_VALUE = 7, /* the bits of the sticker's value */
    SIDE_OPEN = 8,  /* no cubie of its block covers it */
    SIDE_STICKER = 16,
    SIDE_LIT = 64,
    SIDE_HOME = 128,
    SIDE_SUSPECT = 256,
    SIDE_INFERRED = 512
};

/* A block is a slightly smaller box, grown by this radius. */
#define CUBIE_BEVEL 0.11F

enum { OUTLINE_PLANES = 6 };

typedef struct {
    vec3s centre;
    /* For a floating sticker: how far from the cube's centre it is, how much smaller its face is,
     * and how much of it shows. All are 0 for a cubie. */
    float lift, shrink, opacity;
    uint32_t sides[FACE_COUNT];
    mat3s to_eye; /* the turn of its layer, and then the view's */
    /* The outward normals of the planes through the eye that touch its block's smaller box along
     * an edge, in the eye's space. Those that are not needed point back at the eye. */
    vec3s outline[OUTLINE_PLANES];
} cubie_instance;

enum { CUBIES_MAX = CUBE_MAX_SIZE * CUBE_MAX_SIZE * CUBE_MAX_SIZE + CUBE_MAX_STICKERS };

/* Gives them in the order to draw them in, and how many they are. A floating sticker is an
 * instance with one open side. */
int cubies_of(const cube_scene *scene, const scene_view *view, cubie_instance cubies[CUBIES_MAX]);

/* Drops those that have no open side towards the eye, which are more than half of a 7x7's, and
 * gives how many are left. A software renderer pays for each instance, even one that draws nothing.
 */
int cubies_keep_in_sight(const scene_view *view, cubie_instance *cubies, int count);

#endif
