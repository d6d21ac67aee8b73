/* Reconstructions come with titles, times and step names in no fixed form. Leaving words out is a
 * guess, but this one can be checked: the moves that remain must solve the scramble. */
#ifndef CORE_TEXT_READ_LOOSE_WRITE_UP_H
#define CORE_TEXT_READ_LOOSE_WRITE_UP_H

#include "core/text/read/notation.h"

/* Replaces all of the reading but its `start` and `scheme` if they do, and otherwise gives false.
 */
bool loose_write_up_read(text_cursor text, notation_options options, cube_reading *reading);

#endif
