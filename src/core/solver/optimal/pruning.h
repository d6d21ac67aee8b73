/* The optimal search's pruning table: a graded Bloom filter of all the cosets within `depth` turns
 * of solved. Each coset belongs to one word. One at the full depth clears a few bits there, and
 * each turn nearer clears more. So a bit that is still set proves that a coset is farther than that
 * grade, while one that another coset cleared only weakens the bound. Nearly all cosets are at the
 * full depth, which is why those clear the fewest bits.
 *
 * The table also lists the nearest cosets, each with the turns that reach it. */
#ifndef CORE_SOLVER_OPTIMAL_PRUNING_H
#define CORE_SOLVER_OPTIMAL_PRUNING_H

#include "core/solver/optimal/coset.h"

enum { PRUNING_MAX_DEPTH = 10, MAX_LISTED = 7, PATTERN_COUNT = 256 };

typedef struct {
    int depth;
    int listed;     /* the depth of its lists: more is quicker, but leaves less for the filter */
    int outer_bits; /* for a coset at the full depth */
    int grade_bits; /* more, for each turn nearer */
} pruning_shape;

/* A path from solved to a coset. The labels see no half turn at its start, nor which way a quarter
 * turn goes there. So its first turn, and the second if that is on the same axis, is a quarter turn
 * that stands for both directions. */
typedef struct {
    uint8_t turns[MAX_LISTED];
    uint8_t length;
    uint32_t twin; /* another of this length and ending to the same coset, or 0 */
} listed_path;

/* How a path ends, for each axis: on the first face alone, on both, or on the second alone. */
enum { ON_FIRST_FACE, ON_BOTH_FACES, ON_SECOND_FACE, ENDINGS_PER_AXIS };
enum { ENDING_COUNT = 3 * ENDINGS_PER_AXIS };

/* The paths to a class's representative, in one order of opposite faces. */
typedef struct {
    uint32_t by_length[MAX_LISTED];       /* where each length below the lists' depth starts */
    uint32_t by_ending[ENDING_COUNT + 1]; /* and each ending, at that depth */
} class_paths;

typedef struct {
    class_paths classes[CLASS_COUNT];
    uint32_t depth;
    /* The table's words begin with the paths, twins last. Then come the cosets of the others. */
    uint32_t first_block_word;
} path_lists;

typedef struct {
    coset_tables cosets;
    path_lists lists;
    /* The bits for each grade, which is how many turns inside the full depth. Each has those of the
     * one before. */
    uint64_t patterns[PRUNING_MAX_DEPTH + 2][PATTERN_COUNT];
    uint32_t depth;
    uint32_t class_words; /* each class has its own run of words, and is filled in one go */
    uint32_t first_word;  /* of the runs */
    uint64_t words[];
} pruning_table;

/* The high bits of a hash pick the word in a run, the lowest byte rotates it, and the next picks
 * the pattern. */
typedef struct {
    uint32_t word, hash;
} pruning_slot;

static inline uint32_t pruning_word_in_run(uint32_t hash, uint32_t run_words) {
    return (uint32_t)((uint64_t)hash * run_words >> 32);
}

static inline uint32_t pruning_run_start(const pruning_table *pruning, uint32_t slicing_class) {
    return pruning->first_word + slicing_class * pruning->class_words;
}

static inline pruning_slot pruning_locate(const pruning_table *pruning, cube_coset coset) {
    const uint32_t hash = coset_hash(&pruning->cosets, coset);
    return (pruning_slot){pruning_run_start(pruning, coset.slicing_class) +
                              pruning_word_in_run(hash, pruning->class_words),
                          hash};
}

static inline const listed_path *pruning_paths(const pruning_table *pruning) {
    return (const listed_path *)pruning->words;
}

static inline const coset_block *pruning_blocks(const pruning_table *pruning) {
    return (const coset_block *)&pruning->words[pruning->lists.first_block_word];
}

static inline uint64_t pruning_pattern(const pruning_table *pruning, uint32_t hash, int grade) {
    return pruning->patterns[grade][hash / PATTERN_COUNT % PATTERN_COUNT];
}

static inline uint64_t rotate_right(uint64_t word, uint32_t by) {
    return word >> (by & 63) | word << (-by & 63);
}

/* Whether a coset with this word may be within `grade` turns less than the full depth. */
static inline bool pruning_word_passes(const pruning_table *pruning, uint64_t word, uint32_t hash,
                                       int grade) {
    return (pruning_pattern(pruning, hash, grade) & rotate_right(word, hash)) == 0;
}

/* A coset with this word, in a filter of this depth, is at least so many turns from solved. */
static inline int pruning_word_bound(const pruning_table *pruning, uint64_t word, uint32_t hash,
                                     int depth) {
    /* The first grades decide nearly every case, and no branch could predict how. */
    int passed =
        pruning_word_passes(pruning, word, hash, 0) + pruning_word_passes(pruning, word, hash, 1);
    while (passed >= 2 && passed <= depth && pruning_word_passes(pruning, word, hash, passed)) {
        passed++;
    }
    return depth + 1 - passed;
}

static inline void pruning_word_add(const pruning_table *pruning, uint64_t *word, uint32_t hash,
                                    int grade) {
    *word &= ~rotate_right(pruning_pattern(pruning, hash, grade), -hash);
}

static inline bool pruning_passes(const pruning_table *pruning, pruning_slot slot, int grade) {
    return pruning_word_passes(pruning, pruning->words[slot.word], slot.hash, grade);
}

static inline int pruning_bound(const pruning_table *pruning, pruning_slot slot) {
    return pruning_word_bound(pruning, pruning->words[slot.word], slot.hash, (int)pruning->depth);
}

#endif
