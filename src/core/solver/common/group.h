/* The turns and the 48 symmetries of the cube, worked out from its geometry. */
#ifndef CORE_SOLVER_COMMON_GROUP_H
#define CORE_SOLVER_COMMON_GROUP_H

#include "core/solver/common/cubies.h"
#include "core/solver/common/turns.h"

/* Number 0 changes nothing. The first 16 keep the U-D axis, and numbers 16 and 32 each bring one
 * of the other axes there. */
enum { SYMMETRY_COUNT = 48, AXIAL_SYMMETRY_COUNT = 16 };

/* A rotation or reflection of the cube that renames its colours too, so that solved stays solved
 * and every distance stays the same. */
typedef struct {
    cubies places; /* each place's source, and the orientation that it adds */
    cubies pieces; /* what each piece becomes: the inverse of `places` */
    uint8_t turns[TURN_COUNT];
    uint8_t inverse;
    bool mirrors; /* and so reverses twists */
} cube_symmetry;

typedef struct {
    cubies turns[TURN_COUNT];
    cubies inverse_turns[TURN_COUNT]; /* the inverse of each */
    cube_symmetry symmetries[SYMMETRY_COUNT];
} cube_group;

void group_init(cube_group *group);

cubies group_apply(const cube_group *group, cubies cube, const turn_list *turns);

/* The cube as the symmetry sees it. */
cubies group_conjugate(const cube_symmetry *symmetry, const cubies *cube);
turn_list group_conjugate_turns(const cube_symmetry *symmetry, const turn_list *turns);
turn_set group_conjugate_set(const cube_symmetry *symmetry, turn_set turns);

#endif
