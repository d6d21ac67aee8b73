/* Where faces and stickers are, in integers. x points right, y up, and z out of the front.
 *
 * A cubie is 2 wide, so every position is whole at every size: the cubies of a 3x3 have their
 * centres at -2, 0 and 2, those of a 4x4 at -3, -1, 1 and 3, and stickers lie at +-size. */
#ifndef CORE_CUBE_GEOMETRY_H
#define CORE_CUBE_GEOMETRY_H

#include <stdbool.h>

/* Opposite faces are three apart, and the first three are the positive ends of their axes. */
typedef enum { FACE_U, FACE_R, FACE_F, FACE_D, FACE_L, FACE_B, FACE_COUNT } cube_face;
typedef enum { AXIS_X, AXIS_Y, AXIS_Z, AXIS_COUNT } cube_axis;

enum {
    CUBE_MIN_SIZE = 2,
    BIG_CUBE_SIZE = 4, /* from here up, a cube has wings and centres that move */
    CUBE_MAX_SIZE = 7,
    CUBE_MAX_STICKERS = FACE_COUNT * CUBE_MAX_SIZE * CUBE_MAX_SIZE,
    STICKERS_OF_3X3 = FACE_COUNT * 3 * 3
};

#define FACE_LETTERS "URFDLB"

typedef struct {
    int at[AXIS_COUNT];
} cube_vector;

/* A face's outward normal, and the ways in which its columns and its rows count up in the net. */
typedef struct {
    cube_vector normal, right, down;
} face_frame;

face_frame face_frame_of(cube_face face);
cube_face face_on_axis(cube_axis axis, bool positive);

static inline cube_face face_opposite(cube_face face) {
    return (cube_face)((face + AXIS_COUNT) % FACE_COUNT);
}

static inline cube_axis face_axis(cube_face face) {
    static const cube_axis axes[FACE_COUNT] = {AXIS_Y, AXIS_X, AXIS_Z, AXIS_Y, AXIS_X, AXIS_Z};
    return axes[face];
}

static inline bool face_is_positive(cube_face face) {
    return face < FACE_D;
}

/* The face that the longest component of a vector points at. */
cube_face face_towards(cube_vector vector);

/* The face for one of FACE_LETTERS. */
cube_face face_lettered(char letter);

/* "up", "right", "front", "down", "left" or "back". */
const char *face_name(cube_face face);

int vector_dot(cube_vector a, cube_vector b);

/* Turns clockwise as seen from the positive end of the axis; `turns` may be negative. */
cube_vector vector_turned(cube_vector vector, cube_axis axis, int turns);

/* Stickers are numbered face by face, each row by row as it lies in the net. */
static inline int sticker_index(int size, cube_face face, int row, int column) {
    return ((int)face * size + row) * size + column;
}

static inline int sticker_count(int size) {
    return FACE_COUNT * size * size;
}

static inline cube_face sticker_face(int size, int sticker) {
    return (cube_face)(sticker / (size * size));
}

cube_vector sticker_position(int size, int sticker);
int sticker_at(int size, cube_vector position);

/* The centre of the cubie that carries a sticker. */
cube_vector sticker_cubie(int size, int sticker);

/* The layer that holds a cubie, counted from 0 at the negative end of the axis. */
int cubie_layer(int size, cube_vector cubie, cube_axis axis);

#endif
