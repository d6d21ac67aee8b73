/* Makes a cube of the stickers that were found in a text, or says why they are none. */
#ifndef CORE_TEXT_READ_STATE_READER_H
#define CORE_TEXT_READ_STATE_READER_H

#include "core/text/read/stickers.h"
#include "core/text/reader.h"

/* If they are a legal cube, sets all of `reading` but its moves. */
bool stickers_to_cube(const sticker_text *stickers, cube_reading *reading);

/* Whether each of six symbols is on as many stickers as a face has. */
bool stickers_are_balanced(const sticker_text *stickers);

/* For stickers that are no legal cube: the fault, its place in `text`, and the likeliest cure. */
rubik_status refuse_stickers(const sticker_text *stickers, text_cursor text, rubik_error *error);

#endif
