/* Choosing the wings and the centres of a big cube, for a painting that lacks some and for one that
 * has some wrong. Any order of an orbit's pieces is legal, so each orbit is a matter of its own. */
#ifndef CORE_CUBE_ORBIT_CHOICES_H
#define CORE_CUBE_ORBIT_CHOICES_H

#include "core/cube/orbits.h"

/* An orbit of wings or centres, on a cube that has these values on its faces. */
typedef struct {
    const cube_orbit *orbit;
    /* Pieces are numbered by their homes. A centre has its colour twice. */
    uint8_t colours[ORBIT_SLOTS][2];
} orbit_pieces;

orbit_pieces orbit_pieces_of(const cube_orbit *orbit, const uint8_t values[FACE_COUNT]);

/* Whether each slot can have a piece of its own that agrees with its painted stickers. If so, and
 * unless `options` is NULL, it adds to that a bit for each value that a sticker can then have. */
bool orbit_can_be_filled(const orbit_pieces *pieces, const cube_state *painted, uint8_t *options);

/* The pieces that a cube with no blanks lacks, and the slots that would make room for them. */
typedef struct {
    uint32_t missing; /* a bit for each piece */
    /* A bit for each slot of one fault: a slot that has no piece, or all that have a piece of which
     * there are too many. */
    uint32_t crowded;
} orbit_shortage;

orbit_shortage orbit_shortage_of(const orbit_pieces *pieces, const cube_state *cube);

#endif
