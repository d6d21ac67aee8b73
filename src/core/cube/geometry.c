#include "core/cube/geometry.h"

#include "core/base/unicode.h"

#include <assert.h>
#include <stdlib.h>

face_frame face_frame_of(cube_face face) {
    static const face_frame frames[FACE_COUNT] = {
        [FACE_U] = {{{0, 1, 0}}, {{1, 0, 0}}, {{0, 0, 1}}},
        [FACE_R] = {{{1, 0, 0}}, {{0, 0, -1}}, {{0, -1, 0}}},
        [FACE_F] = {{{0, 0, 1}}, {{1, 0, 0}}, {{0, -1, 0}}},
        [FACE_D] = {{{0, -1, 0}}, {{1, 0, 0}}, {{0, 0, -1}}},
        [FACE_L] = {{{-1, 0, 0}}, {{0, 0, 1}}, {{0, -1, 0}}},
        [FACE_B] = {{{0, 0, -1}}, {{-1, 0, 0}}, {{0, -1, 0}}},
    };
    return frames[face];
}

cube_face face_on_axis(cube_axis axis, bool positive) {
    static const cube_face faces[AXIS_COUNT] = {FACE_R, FACE_U, FACE_F};
    return positive ? faces[axis] : face_opposite(faces[axis]);
}

cube_face face_towards(cube_vector vector) {
    cube_axis longest = AXIS_X;
    for (cube_axis axis = AXIS_Y; axis < AXIS_COUNT; axis++) {
        if (abs(vector.at[axis]) > abs(vector.at[longest])) {
            longest = axis;
        }
    }
    return face_on_axis(longest, vector.at[longest] > 0);
}

cube_face face_lettered(char letter) {
    const int face = ascii_index(FACE_LETTERS, (uint8_t)letter);
    assert(face >= 0);
    return (cube_face)face;
}

const char *face_name(cube_face face) {
    static const char *const names[FACE_COUNT] = {"up", "right", "front", "down", "left", "back"};
    return names[face];
}

int vector_dot(cube_vector a, cube_vector b) {
    return a.at[AXIS_X] * b.at[AXIS_X] + a.at[AXIS_Y] * b.at[AXIS_Y] + a.at[AXIS_Z] * b.at[AXIS_Z];
}

cube_vector vector_turned(cube_vector vector, cube_axis axis, int turns) {
    const unsigned next = (axis + 1U) % AXIS_COUNT;
    const unsigned last = (axis + 2U) % AXIS_COUNT;
    for (int i = 0; i < (turns % 4 + 4) % 4; i++) {
        const int along_next = vector.at[next];
        vector.at[next] = vector.at[last];
        vector.at[last] = -along_next;
    }
    return vector;
}

static cube_vector under_sticker(int size, int sticker, int height) {
    const face_frame frame = face_frame_of(sticker_face(size, sticker));
    const int right = 2 * (sticker % size) + 1 - size;
    const int down = 2 * (sticker / size % size) + 1 - size;
    cube_vector position;
    for (int i = 0; i < AXIS_COUNT; i++) {
        position.at[i] =
            height * frame.normal.at[i] + right * frame.right.at[i] + down * frame.down.at[i];
    }
    return position;
}

cube_vector sticker_position(int size, int sticker) {
    return under_sticker(size, sticker, size);
}

cube_vector sticker_cubie(int size, int sticker) {
    return under_sticker(size, sticker, size - 1);
}

int sticker_at(int size, cube_vector position) {
    const cube_face face = face_towards(position);
    const face_frame frame = face_frame_of(face);
    return sticker_index(size, face, (vector_dot(position, frame.down) + size - 1) / 2,
                         (vector_dot(position, frame.right) + size - 1) / 2);
}

int cubie_layer(int size, cube_vector cubie, cube_axis axis) {
    return (cubie.at[axis] + size - 1) / 2;
}
