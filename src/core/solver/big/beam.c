#include "core/solver/big/beam.h"

#include "core/base/array.h"
#include "core/solver/big/visited.h"
#include "core/solver/common/hints.h"

#include <stdlib.h>

enum {
    MAX_SCORE = 1 << 13,
    POLL_EVERY = 1 << 10,
    USUAL_VISITS = 24,        /* for each node of the width */
    CACHED_ENTRIES = 1 << 16, /* a smaller database is not worth prefetching */
    NO_TURN = UINT8_MAX
};

typedef struct {
    uint32_t indexes[BEAM_MAX_TERMS];
    uint16_t score;
    uint8_t turn; /* that led to it */
} beam_node;

typedef struct {
    beam_node *items;
    size_t count, capacity;
} node_list;

typedef struct {
    uint64_t key;
    uint32_t origin;
    int length;
} beam_start;

struct beam_search {
    const beam_rules *rules;
    size_t width;
    int length;  /* of the nodes in the pool */
    bool failed; /* for lack of memory */

    /* The pool takes nodes whose score is below `cut`, which falls as better ones come. */
    node_list pool, best, goals;
    uint32_t cut;
    size_t below_cut;
    uint32_t counts[MAX_SCORE]; /* of the pool's nodes, by score */

    visited_set visited;
    beam_start *starts;
    size_t start_count, start_capacity, sorted_starts;
    uint8_t way[BEAM_MAX_LENGTH + 1];
};

beam_search *beam_create(const beam_rules *rules, size_t width, int length) {
    beam_search *beam = calloc(1, sizeof *beam);
    if (beam == NULL || !visited_reserve(&beam->visited, USUAL_VISITS * width)) {
        free(beam);
        return NULL;
    }
    beam->rules = rules;
    beam->width = width;
    beam->length = length;
    beam->cut = MAX_SCORE;
    return beam;
}

void beam_destroy(beam_search *beam) {
    free(beam->pool.items);
    free(beam->best.items);
    free(beam->goals.items);
    visited_free(&beam->visited);
    free(beam->starts);
    free(beam);
}

/* ---- Scores ---- */

/* Cubes that are scored together: a node's neighbours, or some starts. */
typedef struct {
    uint32_t indexes[BEAM_MAX_TERMS][BLOCK_TURNS];
    uint32_t scores[BLOCK_TURNS];
    uint64_t keys[BLOCK_TURNS];
    block_set taken; /* those that are below the cut */
} node_batch;

/* Written out, so that it is as quick on a processor that has no such instruction. */
static inline uint32_t count_slots(uint32_t set) {
    set -= set >> 1 & 0x555555;
    set = (set & 0x333333) + (set >> 2 & 0x333333);
    set = (set + (set >> 4)) & 0x0F0F0F;
    return (set + (set >> 8) + (set >> 16)) & 0xFF;
}

static HOT_LOOP void score_batch(const beam_rules *rules, node_batch *batch, int count) {
    memset(batch->scores, 0, sizeof batch->scores);
    for (int t = 0; t < rules->term_count; t++) {
        const beam_term *term = &rules->terms[t];
        const uint32_t *indexes = batch->indexes[t];
        if (term->db.count > 0) {
            const uint8_t *entries = term->db.entries;
            for (int i = 0, shift = term->db.shift; i < count; i++) {
                batch->scores[i] += term->scores[entries[indexes[i] >> shift]];
            }
        } else if (t + 1 < rules->term_count) {
            for (int i = 0; i < count; i++) {
                batch->scores[i] +=
                    term->scores[count_slots(indexes[i] ^ batch->indexes[t + 1][i])];
            }
        }
    }
}

static beam_node node_in(const beam_rules *rules, const node_batch *batch, int i) {
    beam_node node = {.score = (uint16_t)batch->scores[i], .turn = NO_TURN};
    for (int t = 0; t < rules->term_count; t++) {
        node.indexes[t] = batch->indexes[t][i];
    }
    return node;
}

/* Scores them, and starts to fetch what is known of those that are good enough. */
static HOT_LOOP void sift_batch(const beam_search *beam, node_batch *batch, int count) {
    score_batch(beam->rules, batch, count);
    block_set taken = 0;
    for (int i = 0; i < count; i++) {
        taken |= (block_set)(batch->scores[i] < beam->cut) << i;
    }
    batch->taken = taken;
    while (taken != 0) {
        const int i = block_pop(&taken);
        const beam_node node = node_in(beam->rules, batch, i);
        batch->keys[i] = visited_key(node.indexes, beam->rules->term_count);
        PREFETCH(visited_home(&beam->visited, batch->keys[i]));
    }
}

/* ---- Going forwards ---- */

static void admit(beam_search *beam, beam_node node, uint64_t key, uint64_t flags) {
    visited_set *visited = &beam->visited;
    if (!visited_has_room(visited, visited->count + 1) &&
        (beam->failed || !visited_reserve(visited, visited->count + 1))) {
        beam->failed = true;
        return;
    }
    uint64_t *entry = visited_find(visited, key);
    if (*entry != 0) {
        *entry |= flags;
        return;
    }
    *entry = key | flags | (uint64_t)beam->length;
    visited->count++;
    node_list *list = node.score == 0 ? &beam->goals : &beam->pool;
    if (list->count == list->capacity &&
        !ARRAY_RESERVE(list->items, list->capacity, list->count + 1)) {
        beam->failed = true;
        return;
    }
    list->items[list->count++] = node;
    if (node.score != 0) {
        beam->counts[node.score]++;
        beam->below_cut++;
    }
    while (beam->below_cut >= beam->width) {
        beam->below_cut -= beam->counts[--beam->cut];
    }
}

void beam_offer(beam_search *beam, const uint32_t *const *indexes, int count, uint32_t origin) {
    node_batch batch;
    for (int first = 0; first < count; first += BLOCK_TURNS) {
        const int size = count - first < BLOCK_TURNS ? count - first : BLOCK_TURNS;
        for (int t = 0; t < beam->rules->term_count; t++) {
            memcpy(batch.indexes[t], indexes[t] + first, (size_t)size * sizeof(uint32_t));
        }
        sift_batch(beam, &batch, size);
        while (batch.taken != 0) {
            const int i = block_pop(&batch.taken);
            if (batch.scores[i] < beam->cut) {
                admit(beam, node_in(beam->rules, &batch, i), batch.keys[i], VISITED_START);
                const beam_start start = {batch.keys[i], origin, beam->length};
                beam->failed |=
                    !ARRAY_PUSH(beam->starts, beam->start_count, beam->start_capacity, start);
            }
        }
    }
}

/* Moves the best of the pool to `best`, and empties it. They are in rising order, so that the next
 * cut falls soon. */
static void select_best(beam_search *beam) {
    uint32_t count = 0;
    for (uint32_t score = 0; score <= beam->cut && score < MAX_SCORE; score++) {
        const uint32_t here = beam->counts[score];
        beam->counts[score] = count;
        count += here;
    }
    /* Once the goal is found, only ways that are nearly there can still be of use. */
    const size_t width = beam->goals.count > 0 ? beam->width / 4 + 1 : beam->width;
    beam->best.count = count < width ? count : width;
    if (!ARRAY_RESERVE(beam->best.items, beam->best.capacity, beam->best.count)) {
        beam->failed = true;
        beam->best.count = 0;
    }
    for (size_t i = 0; i < beam->pool.count; i++) {
        const beam_node *node = &beam->pool.items[i];
        if (node->score <= beam->cut && beam->counts[node->score] < beam->best.count) {
            beam->best.items[beam->counts[node->score]++] = *node;
        }
    }
    memset(beam->counts, 0, sizeof beam->counts);
    beam->pool.count = 0;
    beam->below_cut = 0;
    /* Scores fall from turn to turn, unless the beam is stuck. Then it is not full next time. */
    beam->cut = count >= beam->width && beam->goals.count == 0 && beam->cut < MAX_SCORE
                    ? beam->cut + 1
                    : MAX_SCORE;
}

static HOT_LOOP void find_neighbours(const beam_rules *rules, const beam_node *node,
                                     node_batch *batch) {
    for (int t = 0; t < rules->term_count; t++) {
        const pattern_db *db = &rules->terms[t].db;
        pattern_step(db, node->indexes[t], batch->indexes[t]);
        for (int i = 0; db->count > CACHED_ENTRIES && i < rules->turn_count; i++) {
            PREFETCH(pattern_entry(db, batch->indexes[t][i]));
        }
    }
}

static HOT_LOOP void admit_neighbours(beam_search *beam, const beam_node *parent,
                                      const node_batch *batch) {
    for (block_set taken = batch->taken; taken != 0;) {
        const int i = block_pop(&taken);
        const uint8_t turn = beam->rules->turns[i];
        if (batch->scores[i] < beam->cut && turn / 3 != parent->turn / 3) {
            beam_node node = node_in(beam->rules, batch, i);
            node.turn = turn;
            admit(beam, node, batch->keys[i], 0);
        }
    }
}

/* Each node goes through four stages, with others in between, so that what a stage reads has been
 * fetched by then. */
static bool expand_best(beam_search *beam, progress_monitor *monitor) {
    enum { IN_FLIGHT = 4 };
    node_batch batches[IN_FLIGHT];
    const size_t count = beam->best.count;
    for (size_t i = 0; i < count + 2; i++) {
        for (int t = 0; i + 1 < count && t < beam->rules->term_count; t++) {
            pattern_prepare_step(&beam->rules->terms[t].db, beam->best.items[i + 1].indexes[t]);
        }
        if (i < count) {
            find_neighbours(beam->rules, &beam->best.items[i], &batches[i % IN_FLIGHT]);
        }
        if (i >= 1 && i - 1 < count) {
            sift_batch(beam, &batches[(i - 1) % IN_FLIGHT], beam->rules->turn_count);
        }
        if (i >= 2) {
            admit_neighbours(beam, &beam->best.items[i - 2], &batches[(i - 2) % IN_FLIGHT]);
        }
        if (i % POLL_EVERY == 0 && !monitor_poll(monitor)) {
            return false;
        }
    }
    return true;
}

/* ---- Tracing ways back from the goal ---- */

static int compare_starts(const void *a, const void *b) {
    const beam_start *first = a;
    const beam_start *second = b;
    if (first->key != second->key) {
        return first->key < second->key ? -1 : 1;
    }
    return (first->origin > second->origin) - (first->origin < second->origin);
}

static bool report_starts(beam_search *beam, uint64_t key, int length) {
    if (beam->sorted_starts < beam->start_count) {
        qsort(beam->starts, beam->start_count, sizeof *beam->starts, compare_starts);
        beam->sorted_starts = beam->start_count;
    }
    size_t at = 0;
    for (size_t count = beam->start_count; count > 0; count /= 2) {
        at += beam->starts[at + count / 2].key < key ? count - count / 2 : 0;
    }
    for (; at < beam->start_count && beam->starts[at].key == key; at++) {
        if (beam->starts[at].length == length &&
            !beam->rules->found(beam->rules->context, beam->starts[at].origin, &beam->way[length],
                                beam->length - length)) {
            return false;
        }
    }
    return true;
}

/* Reports the ways that get to this node at just this length, and end with none of the `banned`. */
static bool trace_back(beam_search *beam, const beam_node *node, int length, block_set banned) {
    const beam_rules *rules = beam->rules;
    const uint64_t key = visited_key(node->indexes, rules->term_count);
    if ((*visited_find(&beam->visited, key) & VISITED_START) != 0 &&
        !report_starts(beam, key, length)) {
        return false;
    }
    node_batch batch;
    find_neighbours(rules, node, &batch);
    score_batch(rules, &batch, rules->turn_count);
    /* Turns about one axis commute. Once the ways that end with one are traced, it need not come
     * before another. */
    block_set traced[AXIS_COUNT] = {0};
    for (int i = 0; i < rules->turn_count; i++) {
        const int turn = block_inverse(rules->turns[i]);
        const beam_node before = node_in(rules, &batch, i);
        const uint64_t entry =
            *visited_find(&beam->visited, visited_key(before.indexes, rules->term_count));
        if ((banned >> turn & 1) != 0 || before.score == 0 || entry == 0 ||
            (int)(entry & VISITED_LENGTH) >= length) {
            continue;
        }
        block_set *same_axis = &traced[face_axis(block_face(turn))];
        beam->way[length - 1] = (uint8_t)turn;
        if (!trace_back(beam, &before, length - 1, *same_axis | BLOCK_ANY(turn / 3))) {
            return false;
        }
        *same_axis |= (block_set)1 << turn;
    }
    return true;
}

rubik_status beam_advance(beam_search *beam, progress_monitor *monitor, bool *is_stopped) {
    *is_stopped = false;
    for (size_t i = 0; !beam->failed && !*is_stopped && i < beam->goals.count; i++) {
        *is_stopped = !trace_back(beam, &beam->goals.items[i], beam->length, 0);
    }
    if (!beam->failed && !*is_stopped) {
        select_best(beam);
        beam->length++;
        if (!expand_best(beam, monitor)) {
            return RUBIK_CANCELLED;
        }
    }
    return beam->failed ? RUBIK_NO_MEMORY : RUBIK_OK;
}
