/* An orbit only has to hold each of its pieces once. Any order can be solved: centres that look
 * alike hide an odd permutation of theirs, and a turn of a slice mends one of the wings. */
#include "core/cube/orbit_faults.h"

#include "core/cube/orbits.h"

enum { CENTRES_OF_A_COLOUR = ORBIT_SLOTS / FACE_COUNT };

typedef struct {
    const cube_state *cube;
    const cube_orbit *orbit;
    cube_face face_of[FACE_COUNT]; /* by sticker value */
} orbit_reading;

static cube_face face_shown(const orbit_reading *reading, int sticker) {
    return reading->face_of[reading->cube->stickers[sticker]];
}

/* Each bit of `slots` is a suspect, and the first two of `named` are the fault's place. */
static cube_fault fault_at(const cube_orbit *orbit, fault_kind kind, uint32_t slots,
                           uint32_t named) {
    cube_fault fault = {.kind = slots != 0 ? kind : FAULT_NONE};
    for (; slots != 0; slots &= slots - 1) {
        const int slot = __builtin_ctz(slots);
        sticker_set_add_if(&fault.suspects, orbit->stickers[slot], true);
        sticker_set_add_if(&fault.suspects, orbit->partners[slot], true);
        if ((named >> slot & 1) != 0 && fault.at_count < 2) {
            fault.at[fault.at_count++] = orbit->stickers[slot];
        }
    }
    return fault;
}

/* Of pieces that are too many, those at home are not named if that leaves just the excess. */
static uint32_t strays_among(uint32_t slots, uint32_t homes) {
    return (slots & homes) == homes ? slots & ~homes : slots;
}

static cube_fault earlier_of(cube_fault a, cube_fault b) {
    return b.kind != FAULT_NONE && b.kind < a.kind ? fault_joined(b, a) : fault_joined(a, b);
}

static cube_fault wings_fault(const orbit_reading *reading) {
    const cube_orbit *orbit = reading->orbit;
    uint32_t holding[ORBIT_SLOTS] = {0}; /* for each wing, the slots that show it */
    uint32_t unknown = 0;
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        const int wing = slot_between(face_shown(reading, orbit->stickers[slot]),
                                      face_shown(reading, orbit->partners[slot]));
        *(wing < 0 ? &unknown : &holding[wing]) |= 1U << slot;
    }
    cube_fault fault = fault_at(orbit, FAULT_UNKNOWN_WING, unknown, unknown & -unknown);
    for (int wing = 0; wing < ORBIT_SLOTS; wing++) {
        if (__builtin_popcount(holding[wing]) > 1) {
            const int mirrored = slot_between(slot_partner_face(wing), slot_face(wing));
            const int alike = __builtin_popcount(holding[wing] | holding[mirrored]);
            const uint32_t slots = holding[wing];
            cube_fault repeat = alike > 2 ? fault_at(orbit, FAULT_REPEATED_WING, slots, slots)
                                          : fault_at(orbit, FAULT_FLIPPED_WING, slots,
                                                     strays_among(slots, 1U << wing));
            repeat.count = alike;
            fault = earlier_of(fault, repeat);
        }
    }
    return fault;
}

static cube_fault centres_fault(const orbit_reading *reading) {
    uint32_t showing[FACE_COUNT] = {0};
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        showing[face_shown(reading, reading->orbit->stickers[slot])] |= 1U << slot;
    }
    cube_fault fault = {0};
    for (int face = 0; face < FACE_COUNT; face++) {
        if (__builtin_popcount(showing[face]) > CENTRES_OF_A_COLOUR) {
            const uint32_t strays = strays_among(showing[face], 0xFU << CENTRES_OF_A_COLOUR * face);
            cube_fault excess = fault_at(reading->orbit, FAULT_CENTRE_COUNT, showing[face], strays);
            excess.value = reading->cube->stickers[excess.at[0]];
            excess.count = __builtin_popcount(showing[face]);
            fault = fault_joined(fault, excess);
        }
    }
    return fault;
}

cube_fault orbits_fault(const cube_state *cube, const uint8_t values[FACE_COUNT]) {
    const cube_orbits orbits = orbits_of_size(cube->size);
    orbit_reading reading = {.cube = cube};
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        reading.face_of[values[face]] = face;
    }
    cube_fault fault = {0};
    for (int i = 0; i < orbits.count; i++) {
        reading.orbit = &orbits.of[i];
        if (reading.orbit->kind == ORBIT_WINGS) {
            fault = earlier_of(fault, wings_fault(&reading));
        } else if (reading.orbit->kind == ORBIT_CENTRES) {
            fault = earlier_of(fault, centres_fault(&reading));
        }
    }
    return fault;
}
