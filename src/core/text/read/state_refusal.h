/* Says why the stickers that were found in a text are no cube. */
#ifndef CORE_TEXT_READ_STATE_REFUSAL_H
#define CORE_TEXT_READ_STATE_REFUSAL_H

#include "core/text/read/stickers.h"

/* Sets the error to the fault, its place in `text` and the likeliest repair. */
rubik_status state_refusal_explain(const sticker_text *stickers, text_cursor text,
                                   rubik_error *error);

#endif
