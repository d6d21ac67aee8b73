/* A pattern database: for each value of a few coordinates, how far it is from a phase's goal.
 *
 * A beam must choose among many cubes that are as many turns away. So an estimate is not that
 * number. It is the logarithm of how seldom a random walk from the goal gets there, and so is lower
 * where there are more ways. */
#ifndef CORE_SOLVER_BIG_PATTERN_DB_H
#define CORE_SOLVER_BIG_PATTERN_DB_H

#include "core/solver/big/big_coordinate.h"
#include "core/solver/common/thread_pool.h"

enum { PATTERN_MAX_COORDINATES = 4 };

/* The entry of an index that was not reached, and of the goal. The others count up from there. */
enum { ESTIMATE_FAR = 0, ESTIMATE_GOAL = 1 };

/* What the databases of one phase share. */
typedef struct {
    block_set turns;
    /* The goal is all that these turns make of a solved cube. They are the next phase's. */
    block_set goal_turns;
    /* An even cube may be solved in any way round that keeps these faces on their axes. With none,
     * it must be upright. */
    uint8_t kept_faces;
    bool counts_turns; /* the entries are exact distances after all */
} pattern_rules;

/* It points into memory that somebody else owns. A raw set's has no entries. */
typedef struct {
    const pattern_rules *rules;
    big_coordinate coordinates[PATTERN_MAX_COORDINATES];
    int coordinate_count;
    int shift;      /* an index without so many bits is its entry's number */
    uint32_t count; /* of entries. One more holds an estimate for those that are far */
    uint8_t *entries;
    size_t bytes;
} pattern_db;

/* `specs` ends early with a kind of NULL, and `turns` lists those of the rules. With NULL for
 * `memory`, only `bytes` is of use. */
pattern_db pattern_place(const pattern_rules *rules, const uint8_t *turns,
                         const coordinate_spec specs[PATTERN_MAX_COORDINATES], void *memory);

/* Fills zeroed memory, unless the worker is stopped. It goes on from about `budget` entries, the
 * nearest. A beam soon leaves the far ones behind, so it can do without telling them apart. */
void pattern_make(const pattern_db *db, const big_geometry *geometry, uint32_t budget,
                  pool_worker *worker);

uint32_t pattern_read(const pattern_db *db, const piece_source *source);

/* The index after each of its turns. */
void pattern_step(const pattern_db *db, uint32_t index, uint32_t next[BLOCK_TURNS]);

/* Starts to fetch what that will read. */
void pattern_prepare_step(const pattern_db *db, uint32_t index);

static inline uint8_t *pattern_entry(const pattern_db *db, uint32_t index) {
    return &db->entries[index >> db->shift];
}

#endif
