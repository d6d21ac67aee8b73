/* The optimal search's pruning table: a graded Bloom filter of all the cosets within `depth` turns
 * of solved. Each coset belongs to one word. One at the full depth sets a bit or two there, and
 * each turn nearer sets a few more. So a clear bit proves that a coset is farther than that grade,
 * while a bit that another coset set only weakens the bound. Nearly all cosets are at the full
 * depth, which is why those set the fewest bits. */
#ifndef CORE_SOLVER_OPTIMAL_PRUNING_H
#define CORE_SOLVER_OPTIMAL_PRUNING_H

#include "core/solver/common/monitor.h"
#include "core/solver/optimal/coset.h"

enum { PRUNING_MAX_DEPTH = 11, PATTERN_COUNT = 64, ROTATION_BITS = 6 };

typedef struct {
    int depth;
    int listed; /* the depth of the lists that it is made from: more is quicker, but takes memory */
    int outer_bits; /* for a coset at the full depth */
    int grade_bits; /* more, for each turn nearer */
} pruning_shape;

typedef struct {
    coset_tables cosets;
    /* The bits for each grade, which is how many turns inside the full depth. All have bit 0, and
     * each has those of the one before. */
    uint64_t patterns[PATTERN_COUNT][PRUNING_MAX_DEPTH + 1];
    uint32_t depth;
    uint32_t class_words; /* each class has its own run of words, and is filled in one go */
    uint32_t twist_step, tetrad_step; /* as fractions of that run, in 32 bits */
    uint64_t words[];
} pruning_table;

typedef struct {
    uint32_t word;
    uint32_t choice; /* the low 6 bits rotate the word, and the next 6 pick the pattern */
} pruning_slot;

/* Fills zeroed memory of any size. */
rubik_status pruning_make(pruning_table *pruning, size_t bytes, pruning_shape shape,
                          const cube_group *group, progress_monitor *monitor);

/* The first bit's place is not hashed: cosets with the same flips and twist share it, and the
 * tetrad counts only in a table with room for it. Flips and twist take many turns to mix, so near
 * cosets crowd onto few bits, and more bits stay clear. The last edge's flip follows from the
 * rest. */
static inline pruning_slot pruning_locate(const pruning_table *pruning, cube_coset coset) {
    const uint32_t golden = 0x9E3779B9;
    const uint32_t rotation = coset.flips & 63;
    const uint32_t other_flips = coset.flips >> ROTATION_BITS & 31;
    const uint32_t place = (other_flips * TWIST_COUNT + coset.twist) * pruning->twist_step +
                           (coset.tetrad & 7) * pruning->tetrad_step + rotation * golden;
    const uint32_t pattern = (place + coset.tetrad) * golden >> 26;
    return (pruning_slot){coset.slicing_class * pruning->class_words +
                              (uint32_t)((uint64_t)place * pruning->class_words >> 32),
                          pattern << 6 | rotation};
}

static inline const uint64_t *pruning_pattern(const pruning_table *pruning, pruning_slot slot) {
    return pruning->patterns[slot.choice >> 6 & (PATTERN_COUNT - 1)];
}

static inline uint64_t rotate_right(uint64_t word, uint32_t by) {
    return word >> (by & 63) | word << (-by & 63);
}

/* Whether the coset may be within `grade` turns less than the full depth. */
static inline bool pruning_passes(const pruning_table *pruning, pruning_slot slot, int grade) {
    return (pruning_pattern(pruning, slot)[grade] &
            ~rotate_right(pruning->words[slot.word], slot.choice)) == 0;
}

/* The coset is at least this many turns from solved. */
static inline int pruning_bound(const pruning_table *pruning, pruning_slot slot) {
    const uint64_t missing = ~rotate_right(pruning->words[slot.word], slot.choice);
    const uint64_t *pattern = pruning_pattern(pruning, slot);
    /* The first grades decide nearly every case, and no branch could predict how. */
    uint32_t passed = (uint32_t)((missing & pattern[0]) == 0) + ((missing & pattern[1]) == 0) +
                      ((missing & pattern[2]) == 0);
    while (passed >= 3 && passed <= pruning->depth && (missing & pattern[passed]) == 0) {
        passed++;
    }
    return (int)(pruning->depth + 1 - passed);
}

enum { NEAR_CUBES_DEPTH = 5, NEAR_CUBES_BITS = 17 };

/* A Bloom filter of the whole cubes within a few turns of solved. The pruning table cannot see half
 * turns, so without this a cube made of them would be searched to the last turn. */
typedef struct {
    uint64_t words[1 << NEAR_CUBES_BITS];
} near_cubes;

/* Fills zeroed memory. */
rubik_status pruning_make_near_cubes(near_cubes *near, const cube_group *group,
                                     progress_monitor *monitor);

/* False only if the cube is farther. */
bool pruning_may_be_near(const near_cubes *near, const cubies *cube);

#endif
