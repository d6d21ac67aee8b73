#include "viewer/render/kerning.h"

#include <stdbool.h>
#include <stddef.h>

/* OpenType's tables are big-endian 16-bit words, and lead to each other by offsets in bytes. */
typedef const unsigned char *table;

enum { LOOKUP_PAIR = 2, LOOKUP_EXTENSION = 9, VALUE_X_ADVANCE = 4, NOT_FOUND = -1 };

static int word(table from, int index) {
    return from[(size_t)index * 2] << 8 | from[(size_t)index * 2 + 1];
}

static table follow(table from, int index) {
    return from + word(from, index);
}

/* Word 1 counts ranges of three words: the first glyph, the last, and a value. Gives the index of
 * the range that holds the glyph. */
static int find_range(table ranges, int glyph) {
    for (int at = 2; at < 2 + 3 * word(ranges, 1); at += 3) {
        if (glyph >= word(ranges, at) && glyph <= word(ranges, at + 1)) {
            return at;
        }
    }
    return NOT_FOUND;
}

static int coverage_index(table coverage, int glyph) {
    if (word(coverage, 0) == 2) {
        const int at = find_range(coverage, glyph);
        return at == NOT_FOUND ? NOT_FOUND : word(coverage, at + 2) + glyph - word(coverage, at);
    }
    for (int i = 0; i < word(coverage, 1); i++) {
        if (word(coverage, 2 + i) == glyph) {
            return i;
        }
    }
    return NOT_FOUND;
}

static int class_of(table classes, int glyph) {
    if (word(classes, 0) == 2) {
        const int at = find_range(classes, glyph);
        return at == NOT_FOUND ? 0 : word(classes, at + 2);
    }
    const int offset = glyph - word(classes, 1);
    return offset >= 0 && offset < word(classes, 2) ? word(classes, 3 + offset) : 0;
}

/* False if this subtable says nothing of the pair. Only those that change the first glyph's advance
 * and nothing else are read, which is how text from left to right is kerned. */
static bool find_pair(table pairs, int left, int right, int *value) {
    const int covered = coverage_index(follow(pairs, 1), left);
    if (covered == NOT_FOUND || word(pairs, 2) != VALUE_X_ADVANCE || word(pairs, 3) != 0) {
        return false;
    }
    if (word(pairs, 0) == 2) {
        const int row = class_of(follow(pairs, 4), left);
        *value = word(pairs, 8 + row * word(pairs, 7) + class_of(follow(pairs, 5), right));
        return true;
    }
    table partners = follow(pairs, 5 + covered);
    for (int i = 0; i < word(partners, 0); i++) {
        if (word(partners, 1 + 2 * i) == right) {
            *value = word(partners, 2 + 2 * i);
            return true;
        }
    }
    return false;
}

int kerning_between(const unsigned char *gpos, int left, int right) {
    table lookups = follow(gpos, 4);
    for (int i = 0; i < word(lookups, 0); i++) {
        table lookup = follow(lookups, 1 + i);
        for (int part = 0; part < word(lookup, 2); part++) {
            table subtable = follow(lookup, 3 + part);
            int type = word(lookup, 0);
            if (type == LOOKUP_EXTENSION) {
                type = word(subtable, 1);
                subtable += (size_t)word(subtable, 2) << 16 | (size_t)word(subtable, 3);
            }
            int value = 0;
            if (type == LOOKUP_PAIR && find_pair(subtable, left, right, &value)) {
                return value < 0x8000 ? value : value - 0x10000;
            }
        }
    }
    return 0;
}
