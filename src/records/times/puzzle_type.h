/* Puzzles go by csTimer's scramble types, such as "333" and "pyrso". */
#ifndef RECORDS_TIMES_PUZZLE_TYPE_H
#define RECORDS_TIMES_PUZZLE_TYPE_H

#include "core/base/cursor.h"

/* The type that another timer's name stands for, such as "Pyraminx" or "pyram", or NULL. */
const char *puzzle_type_named(text_cursor name);

/* What people call it, such as "3x3". A type that is not known is its own label. */
const char *puzzle_type_label(const char *type);

/* The size of the cube that a type is for, if it is 2 or 3, and otherwise 0. */
int puzzle_type_size(const char *type);

/* Whether two types are for the same puzzle, as "333oh" and "pll" are. */
bool puzzle_type_is_same(const char *one, const char *other);

/* What a scramble shows of its puzzle. */
typedef enum {
    LOOK_EMPTY,
    LOOK_3X3,
    LOOK_SHORT_3X3, /* as short as the next three, which may then be a 3x3's by chance */
    LOOK_2X2,
    LOOK_PYRAMINX,
    LOOK_SKEWB,
    LOOK_4X4,
    LOOK_5X5,
    LOOK_6X6,
    LOOK_7X7,
    LOOK_MEGAMINX,
    LOOK_SQUARE_1,
    LOOK_CLOCK,
    LOOK_KINDS
} scramble_look;

scramble_look puzzle_type_look_of(const char *scramble);
const char *puzzle_type_of_look(scramble_look look);

#endif
