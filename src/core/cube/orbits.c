#include "core/cube/orbits.h"

/* Slot 0 is in the top row, so its partner is on the face above; the others follow clockwise. */
cube_face slot_partner_face(int slot) {
    const face_frame frame = face_frame_of(slot_face(slot));
    const cube_face along = face_towards(slot % 2 == 0 ? frame.down : frame.right);
    return slot % 4 == 0 || slot % 4 == 3 ? face_opposite(along) : along;
}

int slot_between(cube_face face, cube_face partner) {
    for (int slot = 4 * (int)face; slot < 4 * (int)face + 4; slot++) {
        if (slot_partner_face(slot) == partner) {
            return slot;
        }
    }
    return -1;
}

static int sticker_round_the_edge(int size, int sticker, cube_face onto) {
    cube_vector position = sticker_cubie(size, sticker);
    position.at[face_axis(onto)] = face_is_positive(onto) ? size : -size;
    return sticker_at(size, position);
}

static orbit_kind kind_at(int size, int row, int column) {
    if (row > 0) {
        return ORBIT_CENTRES;
    }
    return column == 0 ? ORBIT_CORNERS : 2 * column + 1 == size ? ORBIT_MIDGES : ORBIT_WINGS;
}

static cube_orbit orbit_at(int size, int row, int column) {
    cube_orbit orbit = {.kind = kind_at(size, row, column), .row = row, .column = column};
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        const int sticker = sticker_index(size, slot_face(slot), row, column);
        orbit.stickers[slot] = (uint16_t)sticker;
        orbit.partners[slot] =
            (uint16_t)(orbit.kind == ORBIT_CENTRES
                           ? sticker
                           : sticker_round_the_edge(size, sticker, slot_partner_face(slot)));
        const int turned_column = size - 1 - row;
        row = column;
        column = turned_column;
    }
    return orbit;
}

cube_orbits orbits_of_size(int size) {
    cube_orbits orbits = {0};
    for (int row = 0; row < size / 2; row++) {
        /* Turns bring every spot to this quarter of the face. Its left column is left out below the
         * corner, as those are the partners of the wings. */
        for (int column = row == 0 ? 0 : 1; column < (size + 1) / 2; column++) {
            orbits.of[orbits.count++] = orbit_at(size, row, column);
        }
    }
    return orbits;
}

void orbit_destinations(const cube_orbit *orbit, cube_move move, uint8_t to[ORBIT_SLOTS]) {
    cube_state numbered = {.size = move.size};
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        numbered.stickers[orbit->stickers[slot]] = (uint8_t)slot;
    }
    cube_apply(&numbered, move);
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        to[numbered.stickers[orbit->stickers[slot]]] = (uint8_t)slot;
    }
}
