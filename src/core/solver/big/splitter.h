/* Puts the two wings of each edge on different tracks, on a cube that has no midges to say which
 * belongs on which. No database tells how far off that is. But about one way in 2,600 to another
 * goal does it by chance, so this goes through all the ways to that goal. */
#ifndef CORE_SOLVER_BIG_SPLITTER_H
#define CORE_SOLVER_BIG_SPLITTER_H

#include "core/solver/big/beam.h"

typedef struct {
    const beam_rules *rules; /* with one term, whose database counts turns */
    const big_geometry *geometry;
    big_orbit wings;
    progress_monitor *monitor;
    /* By the places of turns in the rules' list: those that may end a way, and follow each. */
    block_set last_turns, turns_after[BLOCK_TURNS];

    uint32_t origin; /* of the start */
    uint32_t visited;
    bool was_cancelled;
    uint8_t way[BEAM_MAX_LENGTH];
} wing_splitter;

wing_splitter splitter_start(const beam_rules *rules, const big_geometry *geometry, big_orbit wings,
                             progress_monitor *monitor);

/* Reports each such way of just `length` turns from a cube that has this index. False if the rules'
 * `found` or the monitor has stopped it. */
bool splitter_search(wing_splitter *splitter, const big_cube *cube, uint32_t index, int length);

#endif
