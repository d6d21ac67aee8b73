/* The pieces that only a big cube has: wings, and the centres that move. Turns can put those of an
 * orbit in any order, whatever the other pieces do. So each orbit is an assignment by itself. */
#ifndef CORE_SCAN_FIT_INNER_H
#define CORE_SCAN_FIT_INNER_H

#include "core/cube/orbits.h"
#include "core/scan/fit/candidate.h"

enum { ORBIT_EFFORT = 10000 }; /* of assigning one, in rough nanoseconds */

/* The orbits of one kind. A 2x2 or 3x3 has none. */
cube_orbits inner_orbits(int size, orbit_kind kind);

/* Puts the pieces that suit a frame's faces and scheme best into `cube`, and returns their cost. */
float inner_assign(const cube_orbits *orbits, const colour_costs *costs, const candidate *frame,
                   cube_state *cube);

/* The stickers of a cube that have another colour in some plausible order of the pieces. */
sticker_set inner_doubts(const colour_costs *costs, const candidate *guess);

#endif
