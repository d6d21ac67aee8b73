/* Beam search for one phase: turn by turn, only the cubes with the lowest scores go on. It starts
 * from many cubes, each at the length that it has cost so far, and finds many ways to the goal. */
#ifndef CORE_SOLVER_BIG_BEAM_H
#define CORE_SOLVER_BIG_BEAM_H

#include "core/solver/big/pattern_db.h"

enum { BEAM_MAX_TERMS = 6, BEAM_MAX_LENGTH = 254 };

/* A cube's score is the sum of its terms, and the goal's is 0. */
typedef struct {
    pattern_db db;
    /* By the entry of its index. For a raw set, by how many slots differ from the next term's. */
    uint16_t scores[UINT8_MAX + 1];
} beam_term;

typedef struct {
    uint8_t turns[BLOCK_TURNS];
    int turn_count;
    beam_term terms[BEAM_MAX_TERMS];
    int term_count;

    /* Gets each way, the shortest first: the `origin` of its start, and the turns after that. False
     * stops the search. */
    bool (*found)(void *context, uint32_t origin, const uint8_t *turns, int count);
    void *context;
} beam_rules;

typedef struct beam_search beam_search;

/* Its first start costs `length`. The rules must outlast it. NULL if there is no memory. */
beam_search *beam_create(const beam_rules *rules, size_t width, int length);
void beam_destroy(beam_search *beam);

/* Offers `count` starts that cost the present length. `indexes` has theirs for each term. */
void beam_offer(beam_search *beam, const uint32_t *const *indexes, int count, uint32_t origin);

/* Reports the ways that have the present length. Unless it is stopped, it goes on to the next. */
rubik_status beam_advance(beam_search *beam, progress_monitor *monitor, bool *is_stopped);

#endif
