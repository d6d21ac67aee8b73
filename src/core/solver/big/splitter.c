#include "core/solver/big/splitter.h"

enum { POLL_EVERY = 1 << 12, SIDE_BIT = 1 << 16 };

/* For each slot, a bit for its wing's edge, and SIDE_BIT if the wing's home is on side 1. */
typedef struct {
    uint32_t of[ORBIT_SLOTS];
} wing_marks;

/* Whether they are, once each slot has the wing of slot from[slot]. Twelve bits add up to twelve
 * bits only if they differ. And half turns of wide blocks can pair the wings only if an even number
 * of edges are the wrong way round. */
static bool are_split(const wing_splitter *splitter, const wing_marks *wings, const uint8_t *from) {
    uint32_t sum = 0;
    for (int edge = 0; edge < EDGE_COUNT; edge++) {
        sum += wings->of[from[splitter->geometry->edge_slots[0][edge]]];
    }
    return sum % (2 * SIDE_BIT) == ALL_EDGES;
}

/* Which of the rules' turns are in the set, as a bit for each one's place in their list. */
static block_set places_of(const beam_rules *rules, block_set turns) {
    block_set places = 0;
    for (int i = 0; i < rules->turn_count; i++) {
        places |= (turns >> rules->turns[i] & 1) << i;
    }
    return places;
}

wing_splitter splitter_start(const beam_rules *rules, const big_geometry *geometry, big_orbit wings,
                             progress_monitor *monitor) {
    wing_splitter splitter = {rules, geometry, wings, .monitor = monitor};
    /* A way that ends with one of the goal's own turns has been found without it. */
    splitter.last_turns = places_of(rules, ~rules->terms[0].db.rules->goal_turns);
    for (int i = 0; i < rules->turn_count; i++) {
        splitter.turns_after[i] = places_of(rules, blocks_after(rules->turns[i]));
    }
    return splitter;
}

static bool descend(wing_splitter *splitter, const wing_marks *wings, uint32_t index, int done,
                    int left, block_set allowed) {
    if (++splitter->visited % POLL_EVERY == 0 && !monitor_poll(splitter->monitor)) {
        splitter->was_cancelled = true;
        return false;
    }
    const beam_rules *rules = splitter->rules;
    const pattern_db *db = &rules->terms[0].db;
    uint32_t next[BLOCK_TURNS];
    pattern_step(db, index, next);
    block_set near = 0;
    for (allowed &= left == 1 ? splitter->last_turns : allowed; allowed != 0;) {
        const int i = block_pop(&allowed);
        near |= (block_set)(db->entries[next[i]] - ESTIMATE_GOAL < left) << i;
    }
    bool goes_on = true;
    while (goes_on && near != 0) {
        const int i = block_pop(&near);
        splitter->way[done] = rules->turns[i];
        const uint8_t *from = splitter->geometry->to[BIG_WINGS][block_inverse(rules->turns[i])];
        if (left == 1) {
            goes_on = !are_split(splitter, wings, from) ||
                      rules->found(rules->context, splitter->origin, splitter->way, done + 1);
            continue;
        }
        wing_marks turned;
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            turned.of[slot] = wings->of[from[slot]];
        }
        goes_on = descend(splitter, &turned, next[i], done + 1, left - 1, splitter->turns_after[i]);
    }
    return goes_on;
}

bool splitter_search(wing_splitter *splitter, const big_cube *cube, uint32_t index, int length) {
    const beam_rules *rules = splitter->rules;
    const big_geometry *geometry = splitter->geometry;
    if (rules->terms[0].db.entries[index] - ESTIMATE_GOAL > length) {
        return true;
    }
    wing_marks wings;
    for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
        const int home = cube->pieces[splitter->wings][slot];
        const int edge = geometry->slot_edges[home];
        wings.of[slot] = 1U << edge | (geometry->edge_slots[1][edge] == home ? SIDE_BIT : 0);
    }
    if (length > 0) {
        return descend(splitter, &wings, index, 0, length, ((block_set)1 << rules->turn_count) - 1);
    }
    return !are_split(splitter, &wings, geometry->rotated[0]) ||
           rules->found(rules->context, splitter->origin, splitter->way, 0);
}
