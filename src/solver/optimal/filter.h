/* The optimal solver's table: a graded Bloom filter of all the cosets within `depth` turns of
 * solved. A coset hashes to one word. One at the full depth sets a bit or two there, and each turn
 * nearer sets a few more. So a missing bit proves that a coset is farther than that grade, while
 * a bit that another coset set only makes the bound weaker. Nearly all cosets are at the full
 * depth, and so they cost the least. */
#ifndef SOLVER_OPTIMAL_FILTER_H
#define SOLVER_OPTIMAL_FILTER_H

#include "solver/core/watch.h"
#include "solver/optimal/coset.h"

enum { FILTER_MAX_DEPTH = 11, PATTERN_COUNT = 64 };

typedef struct {
    int depth;
    int outer_bits; /* for a coset at the full depth */
    int grade_bits; /* more, for each turn nearer */
} filter_shape;

typedef struct {
    coset_tables cosets;
    /* The bits for each number of turns inside the full depth. Each has those of the one before. */
    uint64_t patterns[PATTERN_COUNT][FILTER_MAX_DEPTH + 1];
    uint32_t depth;
    uint32_t class_words; /* each class has its own run of words, and is filled in one go */
    uint64_t words[];
} distance_filter;

typedef struct {
    uint32_t word;
    uint32_t choice; /* the low 6 bits rotate the word, and the next 6 pick the pattern */
} filter_slot;

/* Fills `bytes` of zeroed memory, however many they are. */
rubik_status filter_make(distance_filter *filter, size_t bytes, filter_shape shape,
                         const cube_group *group, solver_watch *watch);

static inline filter_slot filter_locate(const distance_filter *filter, cube_coset coset) {
    const uint64_t hash = coset.key * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    return (filter_slot){coset.slicing_class * filter->class_words +
                             (uint32_t)(hash * filter->class_words >> 32),
                         (uint32_t)hash};
}

static inline const uint64_t *filter_pattern(const distance_filter *filter, filter_slot slot) {
    return filter->patterns[slot.choice >> 6 & (PATTERN_COUNT - 1)];
}

static inline uint64_t rotate_right(uint64_t word, uint32_t by) {
    return word >> (by & 63) | word << (-by & 63);
}

/* The coset is at least this many turns from solved. */
static inline int filter_bound(const distance_filter *filter, filter_slot slot) {
    const uint64_t missing = ~rotate_right(filter->words[slot.word], slot.choice);
    const uint64_t *pattern = filter_pattern(filter, slot);
    /* The first grades decide nearly every case, and no branch could predict how. */
    uint32_t passed = (uint32_t)((missing & pattern[0]) == 0) + ((missing & pattern[1]) == 0) +
                      ((missing & pattern[2]) == 0);
    while (passed >= 3 && passed <= filter->depth && (missing & pattern[passed]) == 0) {
        passed++;
    }
    return (int)(filter->depth + 1 - passed);
}

#endif
