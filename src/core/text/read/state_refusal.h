/* Says why the stickers that were found in a text are no cube. */
#ifndef CORE_TEXT_READ_STATE_REFUSAL_H
#define CORE_TEXT_READ_STATE_REFUSAL_H

#include "core/text/read/stickers.h"

/* Sets the error to the fault, its place in `text` and the likeliest repair. `if_moves` is added
 * where the text may after all be moves, and is otherwise empty. */
rubik_status state_refusal_explain(const sticker_text *stickers, text_cursor text,
                                   const char *if_moves, rubik_error *error);

rubik_status state_refusal_of_length(size_t count, const char *if_moves, rubik_error *error);

#endif
