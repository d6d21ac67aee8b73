/* Links to Twizzle, alg.cubing.net, cubedb.net and Rubik's own page. Nothing is fetched. */
#ifndef CORE_TEXT_READ_LINK_H
#define CORE_TEXT_READ_LINK_H

#include "core/text/read/notation.h"

/* Whether the text is a web address, to any site. */
bool link_is_address(text_cursor text);

/* Fills in an empty reading. A link has its own size, whatever the options say. */
rubik_status link_read(text_cursor text, notation_options options, cube_reading *reading,
                       rubik_error *error);

/* Rubik's page may be on any site, and is known by its query: ?cube=TEXT&moves=MOVES&size=2. The
 * text is any that the reader takes, so the reader reads it. */
typedef struct {
    text_cursor cube, moves, size; /* still encoded. One that is not there has a NULL `at` */
} page_link;

/* False unless the text is one such link and nothing else. */
bool link_split_page(text_cursor text, page_link *link);

/* It is 3 if the link names none. */
rubik_status link_read_page_size(page_link link, int *size, rubik_error *error);

/* Adds the link's further moves to a reading of its cube. */
rubik_status link_read_page_moves(page_link link, notation_options options, cube_reading *reading,
                                  rubik_error *error);

/* Percent-encoding, there and back. */
void link_encode(const char *text, text_buffer *link);
void link_decode(text_cursor value, text_buffer *text);

/* Moves an error in a decoded value to the value's place in the link. */
rubik_status link_place_error(text_cursor value, const char *name, rubik_status status,
                              const rubik_error *inner, rubik_error *error);

#endif
