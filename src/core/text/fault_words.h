/* Why a cube is impossible, and how to repair it, in plain words. */
#ifndef CORE_TEXT_FAULT_WORDS_H
#define CORE_TEXT_FAULT_WORDS_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/cube/legality.h"
#include "core/cube/repair.h"

/* "the white-red-green corner at up-right-front is twisted clockwise". It starts in lower case
 * and has no full stop, so that it can follow "error: ". */
short_text text_fault(const cube_state *cube, const cube_fault *fault, colour_names names);

/* How to mend a real cube that was put together like this: "twist any one corner anticlockwise".
 * Empty unless the fault is a twist, a flip or a swap. */
short_text text_fault_remedy(int size, const cube_fault *fault);

/* "edge", or on a big cube "middle edge". */
const char *text_edge(int size);

/* "the front face's top left sticker", or on a big cube "the front face's sticker in row 2,
 * column 3", with the face as it lies in the net. */
short_text text_sticker(int size, int sticker);

/* "front row 2 column 3", for a list. */
short_text text_sticker_briefly(int size, int sticker);

/* ---- Repairs ---- */

typedef struct {
    short_text label; /* for a button: "Make one red sticker orange" */
    short_text text;  /* what went wrong and where, or how to mend the real cube */
} repair_words;

/* `entered` is the impossible cube that the repair was found for. */
repair_words text_repair(const cube_state *entered, const cube_repair *repair,
                         const colour_names *names);

/* How to mend a real cube by hand, in whole sentences that name each piece by its colours: "Pinch
 * the white-red-green corner and twist it clockwise in its place, so that ...". `repair` is what
 * repair_reassemble gave for `cube`. */
short_text text_mending(const cube_state *cube, const cube_repair *repair,
                        const colour_names *names);

#endif
