/* Tells a big cube's scramble by its looks. Rw is a move of a 3x3 too, and 3Rw one of a 4x4, so a
 * scramble for a larger cube can be read without a fault. */
#ifndef CORE_TEXT_SCRAMBLE_SIZE_H
#define CORE_TEXT_SCRAMBLE_SIZE_H

#include "core/cube/move.h"

/* The size, from 4 to 7, that the moves look like a scramble for, if that is larger than the cube
 * that they were read for. Otherwise 0. It is a guess: fit for a note, and not for a refusal. */
int scramble_larger_size(const move_list *moves);

#endif
