#include "core/cube/sticker_set.h"

sticker_set sticker_set_all(int size) {
    sticker_set set = {0};
    for (int i = 0, left = sticker_count(size); left > 0; i++, left -= 64) {
        set.words[i] = left >= 64 ? UINT64_MAX : (UINT64_C(1) << left) - 1;
    }
    return set;
}

sticker_set sticker_set_union(sticker_set a, sticker_set b) {
    for (int i = 0; i < STICKER_SET_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

sticker_set sticker_set_intersection(sticker_set a, sticker_set b) {
    return sticker_set_without(a, sticker_set_without(a, b));
}

sticker_set sticker_set_without(sticker_set set, sticker_set removed) {
    for (int i = 0; i < STICKER_SET_WORDS; i++) {
        set.words[i] &= ~removed.words[i];
    }
    return set;
}

int sticker_set_count(sticker_set set) {
    int count = 0;
    for (int i = 0; i < STICKER_SET_WORDS; i++) {
        count += set.words[i] != 0 ? __builtin_popcountll(set.words[i]) : 0;
    }
    return count;
}

bool sticker_set_is_empty(sticker_set set) {
    return sticker_set_next(set, 0) == STICKER_NONE;
}

bool sticker_set_equal(sticker_set a, sticker_set b) {
    return sticker_set_includes(a, b) && sticker_set_includes(b, a);
}

bool sticker_set_includes(sticker_set set, sticker_set part) {
    return sticker_set_is_empty(sticker_set_without(part, set));
}

int sticker_set_next(sticker_set set, int from) {
    uint64_t wanted = UINT64_MAX << from % 64;
    for (int i = from / 64; i < STICKER_SET_WORDS; i++, wanted = UINT64_MAX) {
        if ((set.words[i] & wanted) != 0) {
            return 64 * i + __builtin_ctzll(set.words[i] & wanted);
        }
    }
    return STICKER_NONE;
}
