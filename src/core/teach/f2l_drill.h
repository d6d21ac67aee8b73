/* Cubes for practising the whole F2L, and a way through their pairs. The cross is down. */
#ifndef CORE_TEACH_F2L_DRILL_H
#define CORE_TEACH_F2L_DRILL_H

#include "core/teach/cfop/own_algorithms.h"

/* Any cube whose cross is solved and that has just so many pairs to do, from 1 to 4, each equally
 * likely. Its centres are at home. */
cube_state f2l_drill_cube(int pairs, random_source *random);

/* A pair, or the lifting of pieces out of a wrong slot, which a pair may need twice. */
enum { F2L_MOST_STEPS = 4 * 3 };

typedef struct {
    case_algorithm line; /* with its rotation and its turn of the top. A lift solves nothing */
    uint8_t colours[2];  /* the sticker values beside its slot */
} f2l_step;

/* What the tutor would do next on a cube whose cross is solved. It has no moves if all is done. */
f2l_step f2l_drill_step(const cube_state *cube, const own_algorithms *own);

#endif
