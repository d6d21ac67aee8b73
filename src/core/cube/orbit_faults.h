/* The rules for the pieces that only a big cube has: wings, and centres that move. */
#ifndef CORE_CUBE_ORBIT_FAULTS_H
#define CORE_CUBE_ORBIT_FAULTS_H

#include "core/cube/fault.h"
#include "core/cube/state.h"

/* The first such fault, with the suspects of them all. `values` has a different sticker value for
 * each face, and the cube has no blanks. */
cube_fault orbits_fault(const cube_state *cube, const uint8_t values[FACE_COUNT]);

#endif
