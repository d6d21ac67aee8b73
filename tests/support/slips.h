/* Random cubes, and the slips that people make when they enter one. */
#ifndef TESTS_SUPPORT_SLIPS_H
#define TESTS_SUPPORT_SLIPS_H

#include "core/base/random.h"
#include "core/cube/repair.h"

/* A legal cube in any colour scheme, held any way. */
cube_state any_cube(int size, random_source *random);

/* Makes an impossible cube with one slip of this kind, and gives the cube that was meant. */
cube_state slipped_cube(int size, repair_kind kind, random_source *random, cube_state *meant);
/* The same with one slip of each of two single kinds. */
cube_state twice_slipped_cube(int size, repair_kind first, repair_kind second,
                              random_source *random, cube_state *meant);

/* Which offer is this cube, from 0, or REPAIR_MAX_OFFERS if none is. */
int offer_rank(const repair_list *list, const cube_state *cube);

#endif
