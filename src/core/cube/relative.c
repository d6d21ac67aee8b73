#include "core/cube/relative.h"

#include "core/cube/orbits.h"
#include "core/cube/pieces.h"

#include <string.h>

/* A sticker's own colour and its partner's tell it from all others, unless it is a centre. */
static int colours_at(const cube_state *cube, const cube_orbit *orbit, int slot) {
    return cube->stickers[orbit->stickers[slot]] << 8 | cube->stickers[orbit->partners[slot]];
}

static void relate_orbit(const cube_state *cube, const cube_state *target, const cube_orbit *orbit,
                         cube_state *relative) {
    static const int reaches[] = {1, 4, ORBIT_SLOTS}; /* the slot itself, its face, anywhere */
    uint32_t placed = 0;
    uint32_t taken = 0;
    for (int i = 0; i < 3 * ORBIT_SLOTS; i++) {
        const int reach = reaches[i / ORBIT_SLOTS];
        const int slot = i % ORBIT_SLOTS;
        const int first = slot - slot % reach;
        for (int goal = first; goal < first + reach && (placed >> slot & 1) == 0; goal++) {
            if ((taken >> goal & 1) == 0 &&
                colours_at(cube, orbit, slot) == colours_at(target, orbit, goal)) {
                placed |= 1U << slot;
                taken |= 1U << goal;
                relative->stickers[orbit->stickers[slot]] = (uint8_t)slot_face(goal);
                relative->stickers[orbit->partners[slot]] =
                    (uint8_t)sticker_face(cube->size, orbit->partners[goal]);
            }
        }
    }
}

cube_state cube_relative(const cube_state *cube, const cube_state *target) {
    const int size = cube->size;
    cube_state relative = {.size = cube->size};
    memset(relative.stickers, STICKER_BLANK, (size_t)sticker_count(size));
    const cube_orbits orbits = orbits_of_size(size);
    for (int i = 0; i < orbits.count; i++) {
        relate_orbit(cube, target, &orbits.of[i], &relative);
    }
    for (int i = 0; has_fixed_centres(size) && i < FACE_COUNT * FACE_COUNT; i++) {
        const int from = middle_sticker(size, (cube_face)(i / FACE_COUNT));
        const cube_face goal = (cube_face)(i % FACE_COUNT);
        if (cube->stickers[from] == target->stickers[middle_sticker(size, goal)]) {
            relative.stickers[from] = (uint8_t)goal;
        }
    }
    return relative;
}

bool cube_relative_is_exact(const cube_state *target) {
    const cube_orbits orbits = orbits_of_size(target->size);
    for (int i = 0; i < orbits.count; i++) {
        const cube_orbit *orbit = &orbits.of[i];
        for (int slot = 0; orbit->kind == ORBIT_CENTRES && slot < ORBIT_SLOTS; slot++) {
            if (colours_at(target, orbit, slot) != colours_at(target, orbit, slot - slot % 4)) {
                return false;
            }
        }
    }
    return true;
}
