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

static bool descend(wing_splitter *splitter, const wing_marks *wings, uint32_t index, int done,
                    int left) {
    if (++splitter->visited % POLL_EVERY == 0 && !monitor_poll(splitter->monitor)) {
        splitter->was_cancelled = true;
        return false;
    }
    const beam_rules *rules = splitter->rules;
    const pattern_db *db = &rules->terms[0].db;
    uint32_t next[BLOCK_TURNS];
    pattern_step(db, index, next);
    block_set near = 0;
    for (int i = 0; i < rules->turn_count; i++) {
        near |= (block_set)(db->entries[next[i]] - ESTIMATE_GOAL < left) << i;
    }
    /* A way that ends with one of the goal's own turns has been found without it. */
    const block_set allowed = (left == 1 ? ~db->rules->goal_turns : db->rules->turns) &
                              (done > 0 ? blocks_after(splitter->way[done - 1]) : db->rules->turns);
    bool goes_on = true;
    while (goes_on && near != 0) {
        const int i = block_pop(&near);
        const uint8_t turn = splitter->way[done] = rules->turns[i];
        if ((allowed >> turn & 1) == 0) {
            continue;
        }
        const uint8_t *from = splitter->geometry->to[BIG_WINGS][block_inverse(turn)];
        if (left == 1) {
            goes_on = !are_split(splitter, wings, from) ||
                      rules->found(rules->context, splitter->origin, splitter->way, done + 1);
            continue;
        }
        wing_marks turned;
        for (int slot = 0; slot < ORBIT_SLOTS; slot++) {
            turned.of[slot] = wings->of[from[slot]];
        }
        goes_on = descend(splitter, &turned, next[i], done + 1, left - 1);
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
        return descend(splitter, &wings, index, 0, length);
    }
    return !are_split(splitter, &wings, geometry->rotated[0]) ||
           rules->found(rules->context, splitter->origin, splitter->way, 0);
}
