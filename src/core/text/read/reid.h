/* Reads Michael Reid's notation for a 3x3, which names the piece that lies at each of these places:
 * UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR. */
#ifndef CORE_TEXT_READ_REID_H
#define CORE_TEXT_READ_REID_H

#include "core/text/read/stickers.h"

/* Whether the text is mostly such pieces, if perhaps not the right ones. */
bool reid_resembles(text_cursor text);

rubik_status reid_scan(text_cursor text, sticker_text *stickers, rubik_error *error);

#endif
