#include "core/teach/held_cube.h"

#include "core/base/array.h"
#include "core/cube/legality.h"
#include "core/cube/orbits.h"
#include "core/cube/orientation.h"
#include "core/teach/reduction/progress.h"

#include <limits.h>
#include <string.h>

/* All four bottom corners of a 2x2. */
enum { BEST_FIT = 4 };

held_cube held_from(const cube_state *cube) {
    held_cube held = {.cube = *cube};
    cube_face_values(cube, held.wanted);
    held.base = held.wanted[FACE_D];
    return held;
}

void held_apply(held_cube *held, cube_move move) {
    cube_apply(&held->cube, move);
    const move_kind kind = move_kind_of(move);
    if (kind == MOVE_FACE || (kind != MOVE_ROTATION && move_split(move).rotation.turns == 0)) {
        return;
    }
    const cube_orientation turned = orientation_rotated(orientation_upright(), move);
    uint8_t before[FACE_COUNT];
    memcpy(before, held->wanted, sizeof before);
    for (int face = 0; face < FACE_COUNT; face++) {
        held->wanted[turned.place[face]] = before[face];
    }
}

void held_apply_all(held_cube *held, const cube_move *moves, int count) {
    for (int i = 0; i < count; i++) {
        held_apply(held, moves[i]);
    }
}

cube_face held_face_of(const held_cube *held, int value) {
    cube_face face = FACE_U;
    while (face < FACE_B && held->wanted[face] != value) {
        face++;
    }
    return face;
}

void held_sides(const held_cube *held, uint8_t sides[4]) {
    /* The partners of a face's slots go clockwise round it. Starting at the lowest value keeps the
     * list the same however the cube is held. */
    const int slot = 4 * (int)held_face_of(held, held->base);
    int first = 0;
    for (int i = 1; i < 4; i++) {
        if (held->wanted[slot_partner_face(slot + i)] <
            held->wanted[slot_partner_face(slot + first)]) {
            first = i;
        }
    }
    for (int i = 0; i < 4; i++) {
        sides[i] = held->wanted[slot_partner_face(slot + (first + i) % 4)];
    }
}

bool held_is_home(const held_cube *held, const piece_place *place) {
    for (int i = 0; i < place->count; i++) {
        if (held->cube.stickers[place->stickers[i]] != held->wanted[place->faces[i]]) {
            return false;
        }
    }
    return true;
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

/* The same 2x2, taking one corner to be at home. */
static held_cube around_corner(const held_cube *held, const piece_place *corner) {
    held_cube around = *held;
    for (int i = 0; i < corner->count; i++) {
        const uint8_t value = held->cube.stickers[corner->stickers[i]];
        around.wanted[corner->faces[i]] = value;
        around.wanted[face_opposite(corner->faces[i])] =
            held->wanted[face_opposite(held_face_of(held, value))];
    }
    return around;
}

int held_anchor(held_cube *held, int bottom) {
    held->base = (uint8_t)bottom;
    if (held->cube.size == BIG_CUBE_SIZE) {
        reduction_anchor(&held->cube, held->wanted, bottom);
    }
    if (held->cube.size > 2) {
        return held->wanted[FACE_D] == bottom ? BEST_FIT : 0;
    }
    piece_place corners[BEST_FIT];
    for (int i = 0; i < BEST_FIT; i++) {
        corners[i] = method_place_at(2, corner_faces[CORNER_DFR + i], 3);
    }
    int best_fit = 0;
    int lowest_colour = INT_MAX;
    for (int i = 0; i < BEST_FIT; i++) {
        if (held->cube.stickers[corners[i].stickers[0]] != bottom) {
            continue;
        }
        const held_cube around = around_corner(held, &corners[i]);
        int fit = 0;
        for (int other = 0; other < BEST_FIT; other++) {
            fit += held_is_home(&around, &corners[other]);
        }
        /* A tie goes by colour and not by place, so that a rotation cannot change the choice. */
        const int colour = held->cube.stickers[corners[i].stickers[1]];
        if (fit > best_fit || (fit == best_fit && colour < lowest_colour)) {
            *held = around;
            best_fit = fit;
            lowest_colour = colour;
        }
    }
    return best_fit;
}

int held_bottom_down(held_cube *held, int bottom, cube_move *rotation) {
    static const struct {
        cube_face about;
        int turns;
    } tilts[] = {{FACE_F, 0}, {FACE_F, 2}, {FACE_F, 1}, {FACE_F, -1}, {FACE_R, 1}, {FACE_R, -1}};
    const held_cube start = *held;
    int best_fit = -1;
    for (size_t i = 0; i < COUNT_OF(tilts) && best_fit < BEST_FIT; i++) {
        const cube_move tilt = move_rotation(start.cube.size, tilts[i].about, tilts[i].turns);
        held_cube tilted = start;
        held_apply(&tilted, tilt);
        const int fit = held_anchor(&tilted, bottom);
        if (fit > best_fit) {
            best_fit = fit;
            *held = tilted;
            *rotation = tilt;
        }
    }
    return best_fit;
}

int held_stages_finished(const held_cube *held, const teach_method *method, sticker_set *goal) {
    const int size = held->cube.size;
    const int count = method_stage_count(method, size);
    /* Goals only grow, so a turn of the top that fails one stage fails all the later ones. */
    held_cube turned = *held;
    sticker_set matching = held_matching(held);
    *goal = (sticker_set){0};
    for (int stage = 0, turns = 0; stage < count; stage++) {
        *goal = sticker_set_union(*goal, method_stage_goal(method, size, stage));
        const teach_reduction reduces = method_stage(method, size, stage)->reduces;
        if (reduces != REDUCE_NOTHING &&
            !reduction_is_done(reduces, &held->cube, held->wanted, held->base)) {
            return stage;
        }
        for (; !sticker_set_includes(matching, *goal) && turns < 4; turns++) {
            cube_apply(&turned.cube, move_face(size, FACE_U, 1));
            matching = held_matching(&turned);
        }
        if (turns == 4 || (turns > 0 && stage == count - 1)) {
            return stage;
        }
    }
    return count;
}
