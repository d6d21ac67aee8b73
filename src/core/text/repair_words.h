/* A repair in plain words. */
#ifndef CORE_TEXT_REPAIR_WORDS_H
#define CORE_TEXT_REPAIR_WORDS_H

#include "core/cube/repair.h"

typedef struct {
    char label[64]; /* for a button: "Make one red sticker orange" */
    char text[400]; /* what went wrong and where, or how to mend the real cube */
} repair_words;

/* `entered` is the impossible cube that the repair was found for. */
repair_words text_repair(const cube_state *entered, const cube_repair *repair,
                         const colour_names *names);

#endif
