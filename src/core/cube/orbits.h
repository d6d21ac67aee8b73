/* A cube of any size, seen as orbits: the sets of 24 stickers that turns mix with each other.
 *
 * Take one spot of a face, and the three that quarter turns of the face make of it. On six faces
 * those are 24 slots, numbered 4 * face + turns. Only an odd cube's middle stickers are in none. */
#ifndef CORE_CUBE_ORBITS_H
#define CORE_CUBE_ORBITS_H

#include "core/cube/state.h"

enum {
    ORBIT_SLOTS = 24,
    MAX_ORBITS = 10 /* of a 7x7: corners, midges, two of wings and six of centres */
};

typedef enum {
    ORBIT_CORNERS, /* all three stickers of each */
    ORBIT_MIDGES,  /* both stickers of the middle edge pieces, which only an odd cube has */
    ORBIT_WINGS,   /* one sticker of each. A wing cannot flip, so its other one is never here */
    ORBIT_CENTRES
} orbit_kind;

typedef struct {
    orbit_kind kind;
    /* The spot of slot 0, on the up face. For wings the column tells the orbits apart. Centres with
     * row == column are X-centres, those in the middle column T-centres, and others obliques. */
    int row, column;
    uint16_t stickers[ORBIT_SLOTS];
    /* The piece's next sticker, which for a corner is anticlockwise. A centre is its own partner.
     */
    uint16_t partners[ORBIT_SLOTS];
} cube_orbit;

typedef struct {
    int count;
    cube_orbit of[MAX_ORBITS]; /* in the order of their rows, and then of their columns */
} cube_orbits;

cube_orbits orbits_of_size(int size);

static inline cube_face slot_face(int slot) {
    return (cube_face)(slot / 4);
}

/* Where the partner of a slot of corners, midges or wings lies. It is the same for all three. */
cube_face slot_partner_face(int slot);

/* The slot on `face` whose partner is on `partner`, or -1 if those faces do not meet. On a solved
 * cube, that is the home of the sticker with these two colours. */
int slot_between(cube_face face, cube_face partner);

/* For each slot, the one that a move takes its sticker to. */
void orbit_destinations(const cube_orbit *orbit, cube_move move, uint8_t to[ORBIT_SLOTS]);

#endif
