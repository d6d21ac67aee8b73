/* Scrambles for practising the cross, and every shortest answer. The cross is on the down face. */
#ifndef CORE_TEACH_CROSS_DRILL_H
#define CORE_TEACH_CROSS_DRILL_H

#include "core/base/random.h"
#include "core/cube/state.h"

enum { CROSS_MAX_LENGTH = 8 }; /* no cross needs more face turns */

/* Face turns that take a solved cube to one whose shortest cross has `length` turns, from 1 to
 * CROSS_MAX_LENGTH. Each such cube is about as likely as any other, and undoing the end of the
 * scramble is not the start of an answer. They depend on `random` alone. */
rubik_status cross_drill_scramble(rubik_solver *solver, int length, random_source *random,
                                  cube_plan *scramble, rubik_error *error);

/* Appends every shortest cross for the scramble, one after another, with the easiest for the
 * fingers first. The list must be empty, and its owner frees it whatever the status. */
rubik_status cross_drill_answers(rubik_solver *solver, const cube_plan *scramble,
                                 move_list *answers, rubik_error *error);

#endif
