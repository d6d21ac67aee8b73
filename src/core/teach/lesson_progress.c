#include "core/teach/lesson_progress.h"

#include "core/base/array.h"
#include "core/base/error.h"
#include "core/cube/legality.h"

#include <limits.h>

held_cube held_from(const cube_state *cube) {
    held_cube held = {.cube = *cube};
    cube_face_values(cube, held.wanted);
    return held;
}

void held_apply(held_cube *held, cube_move move) {
    cube_apply(&held->cube, move);
    if (move_kind_of(move) != MOVE_ROTATION) {
        return;
    }
    /* The faces round each axis, clockwise. */
    static const uint8_t rings[AXIS_COUNT][4] = {{FACE_F, FACE_U, FACE_B, FACE_D},
                                                 {FACE_F, FACE_L, FACE_B, FACE_R},
                                                 {FACE_U, FACE_R, FACE_D, FACE_L}};
    const uint8_t *ring = rings[move.axis];
    const held_cube before = *held;
    for (int i = 0; i < 4; i++) {
        held->wanted[ring[(i + move.turns) % 4]] = before.wanted[ring[i]];
    }
}

sticker_set held_matching(const held_cube *held) {
    const int per_face = held->cube.size * held->cube.size;
    sticker_set matching = {0};
    for (int face = 0; face < FACE_COUNT; face++) {
        for (int sticker = face * per_face; sticker < (face + 1) * per_face; sticker++) {
            sticker_set_add_if(&matching, sticker,
                               held->cube.stickers[sticker] == held->wanted[face]);
        }
    }
    return matching;
}

static uint8_t opposite_value(const held_cube *held, uint8_t value) {
    cube_face face = FACE_U;
    while (face < FACE_B && held->wanted[face] != value) {
        face++;
    }
    return held->wanted[face_opposite(face)];
}

/* The same 2x2, taking one corner to be at home. */
static held_cube around_corner(const held_cube *held, cube_corner corner) {
    held_cube around = *held;
    for (int side = 0; side < 3; side++) {
        const cube_face face = (cube_face)corner_faces[corner][side];
        around.wanted[face] = held->cube.stickers[corner_sticker(2, corner, side)];
        around.wanted[face_opposite(face)] = opposite_value(held, around.wanted[face]);
    }
    return around;
}

static int bottom_corners_at_home(const held_cube *held) {
    int count = 0;
    for (cube_corner corner = CORNER_DFR; corner < CORNER_COUNT; corner++) {
        /* Two stickers tell a corner. */
        count += held->cube.stickers[corner_sticker(2, corner, 0)] == held->wanted[FACE_D] &&
                 held->cube.stickers[corner_sticker(2, corner, 1)] ==
                     held->wanted[corner_faces[corner][1]];
    }
    return count;
}

int held_anchor(held_cube *held, int bottom) {
    if (held->cube.size == 3) {
        return held->wanted[FACE_D] == bottom;
    }
    int most = 0;
    int lowest_colour = INT_MAX;
    for (cube_corner corner = CORNER_DFR; corner < CORNER_COUNT; corner++) {
        if (held->cube.stickers[corner_sticker(2, corner, 0)] != bottom) {
            continue;
        }
        const held_cube around = around_corner(held, corner);
        const int count = bottom_corners_at_home(&around);
        /* A tie goes by colour and not by place, so that a rotation cannot change the choice. */
        const int colour = held->cube.stickers[corner_sticker(2, corner, 1)];
        if (count > most || (count == most && colour < lowest_colour)) {
            *held = around;
            most = count;
            lowest_colour = colour;
        }
    }
    return most;
}

int held_bottom_down(held_cube *held, int bottom, cube_move *rotation) {
    static const struct {
        cube_face about;
        int turns;
    } tilts[] = {{FACE_F, 0}, {FACE_F, 2}, {FACE_F, 1}, {FACE_F, -1}, {FACE_R, 1}, {FACE_R, -1}};
    const held_cube start = *held;
    int firmest = -1;
    for (size_t i = 0; i < COUNT_OF(tilts); i++) {
        const cube_move tilt = move_rotation(start.cube.size, tilts[i].about, tilts[i].turns);
        held_cube tilted = start;
        held_apply(&tilted, tilt);
        const int firmness = held_anchor(&tilted, bottom);
        if (firmness > firmest) {
            firmest = firmness;
            *held = tilted;
            *rotation = tilt;
        }
    }
    return firmest;
}

static lesson_stage stage_of_sticker(int size, int sticker) {
    const cube_face face = sticker_face(size, sticker);
    const int row = sticker / size % size;
    const int column = sticker % size;
    const int borders = (row % (size - 1) == 0) + (column % (size - 1) == 0);
    const bool on_corner = borders == 2;
    if (borders == 0) {
        return STAGE_CROSS;
    }
    if (face == FACE_U) {
        return on_corner ? STAGE_TOP_FACE : STAGE_TOP_CROSS;
    }
    if (face == FACE_D || row == size - 1) {
        return on_corner ? STAGE_FIRST_LAYER : STAGE_CROSS;
    }
    if (row == 0) {
        return on_corner ? STAGE_TOP_CORNERS : STAGE_TOP_EDGES;
    }
    return STAGE_MIDDLE_LAYER;
}

sticker_set stage_stickers(int size, lesson_stage stage) {
    sticker_set stickers = {0};
    for (int sticker = 0; sticker < sticker_count(size); sticker++) {
        sticker_set_add_if(&stickers, sticker, stage_of_sticker(size, sticker) <= stage);
    }
    return stickers;
}

static bool has_finished(held_cube held, int number) {
    const int size = held.cube.size;
    const sticker_set goal = stage_stickers(size, stage_at(size, number));
    /* Only the last stage cares how the top layer is turned. */
    const int tries = number == stage_count(size) - 1 ? 1 : 4;
    for (int i = 0; i < tries; i++) {
        if (sticker_set_includes(held_matching(&held), goal)) {
            return true;
        }
        held_apply(&held, move_face(size, FACE_U, 1));
    }
    return false;
}

int held_stages_finished(const held_cube *held) {
    int finished = 0;
    while (finished < stage_count(held->cube.size) && has_finished(*held, finished)) {
        finished++;
    }
    return finished;
}

int stages_finished(const cube_state *cube, int bottom) {
    held_cube held = held_from(cube);
    cube_move rotation;
    return held_bottom_down(&held, bottom, &rotation) > 0 ? held_stages_finished(&held) : 0;
}
