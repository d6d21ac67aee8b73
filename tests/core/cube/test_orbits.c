#include "core/cube/orbits.h"
#include "core/cube/pieces.h"
#include "support/cubes.h"
#include "support/suite.h"

static void every_sticker_but_a_middle_one_is_in_one_orbit(void) {
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        int met[CUBE_MAX_STICKERS] = {0};
        const cube_orbits orbits = orbits_of_size(size);
        for (const cube_orbit *orbit = orbits.of; orbit < orbits.of + orbits.count; orbit++) {
            for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
                met[orbit->stickers[slot]]++;
                met[orbit->partners[slot]] += orbit->kind == ORBIT_WINGS;
            }
        }
        for (int sticker = 0; sticker < sticker_count(size); sticker++) {
            const bool is_middle = 2 * (sticker % (size * size)) + 1 == size * size;
            CU_ASSERT_EQUAL(met[sticker], is_middle ? 0 : 1);
        }
    }
}

static void a_sticker_and_its_partner_stay_together_in_their_orbit(void) {
    random_source random = {1};
    for (int i = 0; i < 60; i++) {
        const int size = CUBE_MIN_SIZE + i % 6;
        const cube_move move = any_move(size, &random);
        const cube_orbits orbits = orbits_of_size(size);
        for (const cube_orbit *orbit = orbits.of; orbit < orbits.of + orbits.count; orbit++) {
            uint8_t to[ORBIT_SLOTS];
            orbit_destinations(orbit, move, to);
            for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
                ASSERT_STICKERS(stickers_moved(sticker_set_of(orbit->stickers[slot]), move),
                                sticker_set_of(orbit->stickers[to[slot]]));
                ASSERT_STICKERS(stickers_moved(sticker_set_of(orbit->partners[slot]), move),
                                sticker_set_of(orbit->partners[to[slot]]));
            }
        }
    }
}

static void two_faces_name_a_slot(void) {
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        CU_ASSERT_EQUAL(slot_between(slot_face(slot), slot_partner_face(slot)), slot);
    }
    CU_ASSERT_EQUAL(slot_between(FACE_U, FACE_B), 0);
    CU_ASSERT_EQUAL(slot_between(FACE_U, FACE_D), -1);
}

SUITE(TEST(every_sticker_but_a_middle_one_is_in_one_orbit),
      TEST(a_sticker_and_its_partner_stay_together_in_their_orbit), TEST(two_faces_name_a_slot))
