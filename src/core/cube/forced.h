/* What the painted stickers of a cube say about its blank ones. The sticker values are any
 * six colours in any scheme, and the centres need not be painted yet. */
#ifndef CORE_CUBE_FORCED_H
#define CORE_CUBE_FORCED_H

#include "core/cube/state.h"

typedef struct {
    bool possible;      /* some legal cube has all the painted stickers */
    cube_state cube;    /* the painting, with the forced stickers filled in */
    sticker_set forced; /* the blanks that have the same colour on every such cube */
    /* If it is not possible: each painted sticker whose removal would make it so or, where no one
     * sticker would, a few that contradict each other. */
    sticker_set suspects;
} forced_stickers;

/* Pass only what the person painted, not what an earlier call filled in. */
forced_stickers cube_fill_forced(const cube_state *painted);

#endif
