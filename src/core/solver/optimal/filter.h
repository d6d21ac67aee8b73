/* The optimal solver's table: a graded Bloom filter of all the cosets within `depth` turns of
 * solved. A coset belongs to one word. One at the full depth sets a bit or two there, and each turn
 * nearer sets a few more. So a missing bit proves that a coset is farther than that grade, while
 * a bit that another coset set only makes the bound weaker. Nearly all cosets are at the full
 * depth, and so they cost the least. */
#ifndef CORE_SOLVER_OPTIMAL_FILTER_H
#define CORE_SOLVER_OPTIMAL_FILTER_H

#include "core/solver/core/watch.h"
#include "core/solver/optimal/coset.h"

enum { FILTER_MAX_DEPTH = 11, PATTERN_COUNT = 64, ROTATION_BITS = 6 };

typedef struct {
    int depth;
    int listed; /* how deep cosets are listed while it is made; more is quicker, and takes memory */
    int outer_bits; /* for a coset at the full depth */
    int grade_bits; /* more, for each turn nearer */
} filter_shape;

typedef struct {
    coset_tables cosets;
    /* The bits for each grade, which is how many turns inside the full depth. All have bit 0, and
     * each has those of the one before. */
    uint64_t patterns[PATTERN_COUNT][FILTER_MAX_DEPTH + 1];
    uint32_t depth;
    uint32_t class_words; /* each class has its own run of words, and is filled in one go */
    uint32_t twist_step, tetrad_step; /* as fractions of that run, in 32 bits */
    uint64_t words[];
} distance_filter;

typedef struct {
    uint32_t word;
    uint32_t choice; /* the low 6 bits rotate the word, and the next 6 pick the pattern */
} filter_slot;

/* Fills `bytes` of zeroed memory, however many they are. */
rubik_status filter_make(distance_filter *filter, size_t bytes, filter_shape shape,
                         const cube_group *group, solver_watch *watch);

/* The first bit is no hash: cosets with the same flips and twist share it, and the tetrad counts
 * only where there is room. Those two are slow to mix, so near cosets crowd onto fewer bits, and
 * more bits stay clear. The last edge's flip follows from the rest. */
static inline filter_slot filter_locate(const distance_filter *filter, cube_coset coset) {
    const uint32_t golden = 0x9E3779B9;
    const uint32_t rotation = coset.flips & 63;
    const uint32_t other_flips = coset.flips >> ROTATION_BITS & 31;
    const uint32_t place = (other_flips * TWIST_COUNT + coset.twist) * filter->twist_step +
                           (coset.tetrad & 7) * filter->tetrad_step + rotation * golden;
    const uint32_t pattern = (place + coset.tetrad) * golden >> 26;
    return (filter_slot){coset.slicing_class * filter->class_words +
                             (uint32_t)((uint64_t)place * filter->class_words >> 32),
                         pattern << 6 | rotation};
}

static inline const uint64_t *filter_pattern(const distance_filter *filter, filter_slot slot) {
    return filter->patterns[slot.choice >> 6 & (PATTERN_COUNT - 1)];
}

static inline uint64_t rotate_right(uint64_t word, uint32_t by) {
    return word >> (by & 63) | word << (-by & 63);
}

/* Whether the coset may be within `grade` turns less than the full depth. */
static inline bool filter_passes(const distance_filter *filter, filter_slot slot, int grade) {
    return (filter_pattern(filter, slot)[grade] &
            ~rotate_right(filter->words[slot.word], slot.choice)) == 0;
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
