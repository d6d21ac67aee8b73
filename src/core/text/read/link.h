/* The moves in a link to Twizzle or alg.cubing.net. Nothing is fetched. */
#ifndef CORE_TEXT_READ_LINK_H
#define CORE_TEXT_READ_LINK_H

#include "core/base/cursor.h"
#include "core/cube/move_list.h"

typedef struct {
    int size; /* the link's own, if it names one */
    size_t setup_count;
    bool ends_at_setup; /* the site plays the moves towards the setup, not from it */
} link_details;

/* Whether the text is a web address, to any site. */
bool link_is_address(text_cursor text);

/* Appends the setup and then the moves. After a refusal the list may have grown. */
rubik_status link_read(text_cursor text, int size, move_list *moves, link_details *details,
                       rubik_error *error);

#endif
