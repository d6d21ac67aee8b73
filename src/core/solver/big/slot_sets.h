/* Coordinates that say which slots of an orbit hold some pieces, such as the centres of R and L. */
#ifndef CORE_SOLVER_BIG_SLOT_SETS_H
#define CORE_SOLVER_BIG_SLOT_SETS_H

#include "core/solver/big/big_coordinate.h"

/* Where the turns reach few sets, so that each one's steps can be listed. */
extern const coordinate_kind listed_set_kind;
/* Where they reach every set of that many slots. */
extern const coordinate_kind any_set_kind;
/* Its value is the set itself, a bit for each slot, and so its count is 0. */
extern const coordinate_kind raw_set_kind;

/* A set of edges with an even count is given by its first eleven bits. */
enum { FLIP_CHOICES = 1 << (EDGE_COUNT - 1) };

/* Adds to `indexes` what a listed or any set reads with each of those as the source's `flipped`,
 * times its stride. */
void slot_set_read_flips(const big_coordinate *coordinate, const piece_source *source,
                         uint32_t indexes[FLIP_CHOICES]);

/* Where a set goes if each member i goes to to[i]. */
uint32_t slot_set_turned(uint32_t set, const uint8_t *to);

/* The next larger set of as many members. */
uint32_t slot_set_after(uint32_t set);

/* For each set of twelve, how many smaller ones have as many members. */
enum { HALF_SLOTS = ORBIT_SLOTS / 2, HALF_SETS = 1 << HALF_SLOTS };
void slot_set_rank_halves(uint32_t ranks[HALF_SETS]);

#endif
