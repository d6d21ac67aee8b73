/* Why turns cannot solve a cube, as a plain value. legality.h finds it. */
#ifndef CORE_CUBE_FAULT_H
#define CORE_CUBE_FAULT_H

#include "core/cube/sticker_set.h"

/* In the order in which they are looked for. The edges of a big cube are its midges. */
typedef enum {
    FAULT_NONE,
    FAULT_BLANK,          /* a sticker has no colour */
    FAULT_COLOUR_COUNT,   /* a colour is on too many stickers */
    FAULT_CENTRES,        /* two fixed centres are alike */
    FAULT_UNKNOWN_CORNER, /* no corner has these colours in this order */
    FAULT_UNKNOWN_EDGE,
    FAULT_REPEATED_CORNER,
    FAULT_REPEATED_EDGE,
    FAULT_UNKNOWN_WING,
    FAULT_REPEATED_WING, /* more than two of one orbit have the same two colours */
    FAULT_FLIPPED_WING,  /* two have, but they are not each other's mirror image */
    FAULT_CENTRE_COUNT,  /* a colour is on more than four centres of one orbit */
    /* From here on, every piece is there. */
    FAULT_TWISTED,
    FAULT_FLIPPED,
    FAULT_SWAPPED
} fault_kind;

typedef struct {
    fault_kind kind;
    /* Every sticker that may be to blame. Empty if nothing tells which, as when one corner of a
     * scrambled cube is twisted. */
    sticker_set suspects;
    /* A sticker of each piece that the fault is about: one, or two for a repeat, a swap, or a
     * flipped wing that could be either of a pair. */
    int at[2];
    int at_count;
    /* FAULT_COLOUR_COUNT, FAULT_CENTRE_COUNT and FAULT_CENTRES: the sticker value. The first two,
     * and FAULT_REPEATED_WING: how often it is there. FAULT_TWISTED: the sum of the twists, 1 for
     * clockwise and 2 for anticlockwise. */
    int value;
    int count;
} cube_fault;

/* The first that is a fault at all, with the suspects of both. */
static inline cube_fault fault_joined(cube_fault first, cube_fault second) {
    const sticker_set suspects = sticker_set_union(first.suspects, second.suspects);
    first = first.kind != FAULT_NONE ? first : second;
    first.suspects = suspects;
    return first;
}

#endif
