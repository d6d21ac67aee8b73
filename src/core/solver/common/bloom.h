/* A Bloom filter of 2^size_bits words, in which a key sets three bits of one word. It has false
 * positives, but no false negatives. */
#ifndef CORE_SOLVER_COMMON_BLOOM_H
#define CORE_SOLVER_COMMON_BLOOM_H

#include "core/solver/common/hints.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline uint64_t bloom_hash(uint64_t key) {
    return key * UINT64_C(0x9E3779B97F4A7C15);
}

static inline size_t bloom_word(uint64_t key, int size_bits) {
    return (size_t)(bloom_hash(key) >> (64 - size_bits));
}

static inline uint64_t bloom_bits(uint64_t key) {
    const uint64_t hash = bloom_hash(key);
    return UINT64_C(1) << (hash >> 38 & 63) | UINT64_C(1) << (hash >> 32 & 63) |
           UINT64_C(1) << (hash >> 26 & 63);
}

static inline void bloom_add(uint64_t *words, int size_bits, uint64_t key) {
    words[bloom_word(key, size_bits)] |= bloom_bits(key);
}

/* A finished filter. */
typedef struct {
    const uint64_t *words;
    int size_bits;
} bloom_filter;

static inline bool bloom_has(bloom_filter filter, uint64_t key) {
    return (bloom_bits(key) & ~filter.words[bloom_word(key, filter.size_bits)]) == 0;
}

static inline void bloom_prefetch(bloom_filter filter, uint64_t key) {
    PREFETCH(&filter.words[bloom_word(key, filter.size_bits)]);
}

/* Adds keys in batches, in a loop so tight that their cache misses overlap. */
typedef struct {
    uint64_t *words;
    int size_bits;
    size_t count;
    uint64_t keys[256];
} bloom_filler;

static inline void bloom_flush(bloom_filler *filler) {
    uint64_t *const words = filler->words;
    const int size_bits = filler->size_bits;
    const size_t count = filler->count;
    for (size_t i = 0; i < count; i++) {
        PREFETCH(&words[bloom_word(filler->keys[i], size_bits)]);
    }
    for (size_t i = 0; i < count; i++) {
        bloom_add(words, size_bits, filler->keys[i]);
    }
    filler->count = 0;
}

static inline void bloom_fill(bloom_filler *filler, uint64_t key) {
    filler->keys[filler->count++] = key;
    if (filler->count == sizeof filler->keys / sizeof *filler->keys) {
        bloom_flush(filler);
    }
}

#endif
