/* The cubies of one frame, as the instances that shaders/cube.vert places.
 *
 * Layers that are in line with each other form a block, and there are three at most. A block is
 * convex and planes part it from the others, so cubies need no depth buffer: it is enough that
 * they come block by block, from the farthest to the nearest. */
#ifndef SCENE_CUBIES_H
#define SCENE_CUBIES_H

#include "scene/view.h"

/* What one side of a cubie shows. shaders/cube.vert has the same numbers. */
enum {
    SIDE_VALUE = 7, /* the bits of the sticker's value */
    SIDE_OPEN = 8,  /* no cubie of its block covers it */
    SIDE_STICKER = 16,
    SIDE_DIMMED = 32,
    SIDE_LIT = 64,
    SIDE_HOME = 128,
    SIDE_SUSPECT = 256,
    SIDE_INFERRED = 512
};

typedef struct {
    float centre[AXIS_COUNT];
    float angle;                  /* in radians, anticlockwise about the turning axis */
    float block_start, block_end; /* along the turning axis */
    float lift;                   /* 0, or how far from the cube's centre its sticker floats */
    float opacity;
    uint32_t sides[FACE_COUNT];
} cubie_instance;

enum { CUBIES_MAX = CUBE_MAX_SIZE * CUBE_MAX_SIZE * CUBE_MAX_SIZE + CUBE_MAX_STICKERS };

/* A floating copy of a face is this much smaller than the face. */
#define FLOATING_SCALE 0.6F

/* Gives them in the order to draw them in, and how many they are. A floating sticker is an
 * instance with one open side. */
int cubies_of(const cube_scene *scene, const scene_view *view, cubie_instance cubies[CUBIES_MAX]);

#endif
