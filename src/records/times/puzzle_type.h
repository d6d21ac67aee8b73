/* Puzzles go by csTimer's scramble types, such as "333" and "pyrso". */
#ifndef RECORDS_TIMES_PUZZLE_TYPE_H
#define RECORDS_TIMES_PUZZLE_TYPE_H

#include "core/base/cursor.h"

/* The type that another timer's name stands for, such as "Pyraminx" or "pyram", or NULL. */
const char *puzzle_type_named(text_cursor name);

/* What people call it, such as "3x3". A type that is not known is its own label. */
const char *puzzle_type_label(const char *type);

/* The size of the cube that a type is for, from 2 to 7, or 0 for any other puzzle. */
int puzzle_type_size(const char *type);

/* The same, but 0 if its scrambles would be misread: in "666p" and "777p", 2R means Rw. */
int puzzle_type_readable_size(const char *type);

/* The type of the sessions that the timer makes for a size. It is empty for the 3x3. */
const char *puzzle_type_of_size(int size);

/* What csTimer calls the cube beside a solve's moves: "444". For 0 it is "333". */
const char *puzzle_type_code(int size);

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
