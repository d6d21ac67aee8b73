/* A set of stickers, by their numbers, as a plain value. All zeros is the empty set.
 * The functions are inline because a call would copy the sets, which costs more than the work. */
#ifndef CORE_CUBE_STICKER_SET_H
#define CORE_CUBE_STICKER_SET_H

#include "core/cube/geometry.h"

#include <stdint.h>

enum { STICKER_SET_WORDS = (CUBE_MAX_STICKERS + 63) / 64, STICKER_NONE = -1 };

typedef struct {
    uint64_t words[STICKER_SET_WORDS];
} sticker_set;

static inline bool sticker_set_has(sticker_set set, int sticker) {
    return (set.words[(unsigned)sticker / 64] >> (unsigned)sticker % 64 & 1) != 0;
}

/* Adds the sticker if `wanted`, which saves a branch in the loops that build a set. */
static inline void sticker_set_add_if(sticker_set *set, int sticker, bool wanted) {
    set->words[(unsigned)sticker / 64] |= (uint64_t)wanted << (unsigned)sticker % 64;
}

static inline sticker_set sticker_set_of(int sticker) {
    sticker_set set = {0};
    sticker_set_add_if(&set, sticker, true);
    return set;
}

static inline sticker_set sticker_set_all(int size) {
    sticker_set set = {0};
    for (int i = 0, left = sticker_count(size); left > 0; i++, left -= 64) {
        set.words[i] = left >= 64 ? UINT64_MAX : (UINT64_C(1) << left) - 1;
    }
    return set;
}

static inline sticker_set sticker_set_union(sticker_set a, sticker_set b) {
    for (int i = 0; i < STICKER_SET_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline sticker_set sticker_set_without(sticker_set set, sticker_set removed) {
    for (int i = 0; i < STICKER_SET_WORDS; i++) {
        set.words[i] &= ~removed.words[i];
    }
    return set;
}

static inline sticker_set sticker_set_intersection(sticker_set a, sticker_set b) {
    return sticker_set_without(a, sticker_set_without(a, b));
}

static inline int sticker_set_count(sticker_set set) {
    int count = 0;
    for (int i = 0; i < STICKER_SET_WORDS; i++) {
        count += set.words[i] != 0 ? __builtin_popcountll(set.words[i]) : 0;
    }
    return count;
}

static inline bool sticker_set_is_empty(sticker_set set) {
    uint64_t any = 0;
    for (int i = 0; i < STICKER_SET_WORDS; i++) {
        any |= set.words[i];
    }
    return any == 0;
}

static inline bool sticker_set_includes(sticker_set set, sticker_set part) {
    return sticker_set_is_empty(sticker_set_without(part, set));
}

/* The lowest sticker from `from` on, or STICKER_NONE. */
static inline int sticker_set_next(sticker_set set, int from) {
    uint64_t wanted = UINT64_MAX << (unsigned)from % 64;
    for (unsigned i = (unsigned)from / 64; i < STICKER_SET_WORDS; i++, wanted = UINT64_MAX) {
        if ((set.words[i] & wanted) != 0) {
            return 64 * (int)i + __builtin_ctzll(set.words[i] & wanted);
        }
    }
    return STICKER_NONE;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `sticker` is a name that the loop declares */
#define FOR_EACH_STICKER(sticker, set)                                                             \
    for (int sticker = sticker_set_next(set, 0); (sticker) != STICKER_NONE;                        \
         (sticker) = sticker_set_next(set, (sticker) + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
