/* Finds the stickers in a text, whatever they are called and however they are laid out, and tells
 * a state from a run of moves. state_reader.h makes a cube of them. */
#ifndef CORE_TEXT_READ_STICKERS_H
#define CORE_TEXT_READ_STICKERS_H

#include "core/base/cursor.h"
#include "core/cube/geometry.h"

typedef enum {
    STICKERS_NO,
    STICKERS_IF_LEGAL,     /* otherwise they are moves: "R U F ..." */
    STICKERS_IF_NOT_MOVES, /* or if they are a legal cube */
    STICKERS_YES           /* even if they would read as moves */
} sticker_verdict;

typedef struct {
    sticker_verdict verdict;
    bool plain;           /* the text holds nothing but letters, digits, separators and comments */
    bool resembles_state; /* they are all face letters, and about as many as a state has */
    size_t count;         /* of letters and digits; the rest is only set if there are 54 or 24 */
    int size;
    char symbols[STICKERS_OF_3X3];       /* in capitals, in the order of a state */
    const char *places[STICKERS_OF_3X3]; /* where each is in the text */
} sticker_text;

void scan_stickers(text_cursor text, sticker_text *stickers);

/* The letters of a state that has lost or gained a few, or a row. */
enum { FEWEST_NEAR_A_STATE = 22, MOST_NEAR_A_STATE = 63 };

/* The sticker that comes at this index when the net is read row by row. */
int net_sticker(int size, int index);

#endif
