/* A set of stickers, by their numbers, as a plain value. All zeros is the empty set. */
#ifndef CORE_CUBE_STICKER_SET_H
#define CORE_CUBE_STICKER_SET_H

#include "core/cube/geometry.h"

#include <stdint.h>

enum { STICKER_SET_WORDS = (CUBE_MAX_STICKERS + 63) / 64, STICKER_NONE = -1 };

typedef struct {
    uint64_t words[STICKER_SET_WORDS];
} sticker_set;

static inline bool sticker_set_has(sticker_set set, int sticker) {
    return (set.words[sticker / 64] >> sticker % 64 & 1) != 0;
}

/* Adds the sticker if `wanted`, which saves a branch in the loops that build a set. */
static inline void sticker_set_add_if(sticker_set *set, int sticker, bool wanted) {
    set->words[sticker / 64] |= (uint64_t)wanted << sticker % 64;
}

static inline sticker_set sticker_set_of(int sticker) {
    sticker_set set = {0};
    sticker_set_add_if(&set, sticker, true);
    return set;
}

sticker_set sticker_set_all(int size);
sticker_set sticker_set_union(sticker_set a, sticker_set b);
sticker_set sticker_set_intersection(sticker_set a, sticker_set b);
sticker_set sticker_set_without(sticker_set set, sticker_set removed);

int sticker_set_count(sticker_set set);
bool sticker_set_is_empty(sticker_set set);
bool sticker_set_equal(sticker_set a, sticker_set b);
bool sticker_set_includes(sticker_set set, sticker_set part);

/* The lowest sticker from `from` on, or STICKER_NONE. */
int sticker_set_next(sticker_set set, int from);

#define FOR_EACH_STICKER(sticker, set)                                                             \
    for (int sticker = sticker_set_next(set, 0); (sticker) != STICKER_NONE;                        \
         (sticker) = sticker_set_next(set, (sticker) + 1))

#endif
