/* A move: an axis, a set of layers and a number of quarter turns. Face turns, wide turns, slices
 * and rotations of the whole cube are all of this one type. */
#ifndef CORE_CUBE_MOVE_H
#define CORE_CUBE_MOVE_H

#include "core/cube/geometry.h"

#include <stdint.h>

typedef struct {
    uint8_t size;   /* of the cube that it is for */
    uint8_t axis;   /* a cube_axis */
    uint8_t layers; /* one bit each, from the negative end of the axis */
    uint8_t turns;  /* 0 to 3, clockwise as seen from the positive end; 0 moves nothing */
} cube_move;

typedef enum { MOVE_FACE, MOVE_WIDE, MOVE_SLICE, MOVE_ROTATION } move_kind;

/* In these three, `turns` is any whole number, clockwise as seen from `face`. */
cube_move move_face(int size, cube_face face, int turns);
cube_move move_rotation(int size, cube_face face, int turns);
/* The layers from `first` to `last`, where 0 is the face itself. */
cube_move move_layers(int size, cube_face face, int first, int last, int turns);

/* The same layers, turned `turns` times about the axis. */
cube_move move_with_turns(cube_move move, int turns);
cube_move move_inverse(cube_move move);

/* The move of the same name on a cube of another size, which must have such layers. */
cube_move move_for_size(cube_move move, int size);

bool move_equal(cube_move a, cube_move b);
bool move_same_layers(cube_move a, cube_move b);
bool move_has_layer(cube_move move, int layer);
move_kind move_kind_of(cube_move move);

/* The face whose clockwise the notation follows: R for R, Rw and x; L for M; D for E; F for S. */
cube_face move_leading_face(cube_move move);
/* 1, 2 or 3 quarter turns, clockwise as seen from that face. */
int move_amount(cube_move move);

/* In face turns: a half turn counts 1, a slice 2 and a rotation 0. */
int move_length(cube_move move);

/* A move as face turns and then a rotation, which has 0 turns if none is needed. */
typedef struct {
    cube_move faces[2];
    int face_count;
    cube_move rotation;
} move_parts;

move_parts move_split(cube_move move);

#endif
