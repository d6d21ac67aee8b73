/* Weighs whether a text was meant as a state or as moves. The letters of a state are also moves, so
 * a state with a slip in it would play without complaint, and give another cube. */
#ifndef CORE_TEXT_READ_LIKENESS_H
#define CORE_TEXT_READ_LIKENESS_H

#include "core/text/read/stickers.h"

typedef enum {
    LIKE_MOVES,
    LIKE_EITHER, /* moves, with a note, if it reads as moves; otherwise a broken state */
    LIKE_STATE   /* a state, if perhaps a broken one, even if it would read as moves */
} text_likeness;

text_likeness likeness_of(const sticker_text *stickers, const sticker_shape *shape);

#endif
