/* Reads moves with what people write round them: the scramble of a reconstruction, its comments,
 * and the moves on the inverse of a fewest-moves attempt. */
#ifndef CORE_TEXT_READ_WRITE_UP_H
#define CORE_TEXT_READ_WRITE_UP_H

#include "core/text/read/notation.h"

/* Adds to the reading, whose `start` is set. Any moves that it has are its setup. */
rubik_status write_up_read(text_cursor text, notation_options options, cube_reading *reading,
                           rubik_error *error);

/* Whether a heading or a comment says that moves are a scramble. */
bool write_up_names_scramble(text_cursor words);

bool write_up_speaks_of_inverse(text_cursor words);

#endif
