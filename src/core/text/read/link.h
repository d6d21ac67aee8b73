/* Reads the moves in a link to Twizzle, alg.cubing.net or cubedb.net. Nothing is fetched. */
#ifndef CORE_TEXT_READ_LINK_H
#define CORE_TEXT_READ_LINK_H

#include "core/text/read/notation.h"

/* Whether the text is a web address, to any site. */
bool link_is_address(text_cursor text);

/* Fills in an empty reading. A link has its own size, whatever the options say. */
rubik_status link_read(text_cursor text, notation_options options, cube_reading *reading,
                       rubik_error *error);

#endif
