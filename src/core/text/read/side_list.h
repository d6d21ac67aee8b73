/* Reads the list of the six-string call: ["GGGGGGGGG", "YYYYYYYYY", ...]. */
#ifndef CORE_TEXT_READ_SIDE_LIST_H
#define CORE_TEXT_READ_SIDE_LIST_H

#include "core/text/read/stickers.h"

/* Whether the text starts like one. */
bool side_list_starts(text_cursor text);

/* Reads a 3x3, and keeps the letters' case. It takes JSON, and lists as Python or a word processor
 * write them. */
rubik_status side_list_read(text_cursor text, rubik_sides *sides, rubik_error *error);

/* Reads the list as stickers. Its strings may be the faces of a cube of any size. */
rubik_status side_list_scan(text_cursor text, sticker_text *stickers, rubik_error *error);

#endif
