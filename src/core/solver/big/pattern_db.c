#include "core/solver/big/pattern_db.h"

#include "core/solver/common/hints.h"

#include <assert.h>
#include <string.h>

enum { CHUNK = 32, POLL_EVERY = 1 << 13 }; /* entries */

pattern_db pattern_place(const pattern_rules *rules, const uint8_t *turns,
                         const coordinate_spec specs[PATTERN_MAX_COORDINATES], void *memory) {
    pattern_db db = {rules, .count = 1};
    while (db.coordinate_count < PATTERN_MAX_COORDINATES &&
           specs[db.coordinate_count].kind != NULL) {
        db.coordinate_count++;
    }
    db.shift = specs[db.coordinate_count - 1].kind->symmetry_bits;
    uint32_t stride = 1;
    uint32_t *words = memory;
    size_t used = 0;
    for (int i = db.coordinate_count - 1; i >= 0; i--) {
        db.coordinates[i] =
            (big_coordinate){&specs[i], turns, (size_t)__builtin_popcountll(rules->turns), stride,
                             words != NULL ? words + used : NULL};
        used += specs[i].kind->count_words(&db.coordinates[i]);
        db.count *= specs[i].count;
        stride = db.count << db.shift;
    }
    db.entries = words != NULL ? (uint8_t *)(words + used) : NULL;
    /* Entries are looked through in whole chunks. */
    db.bytes = (used * sizeof *words + db.count + CHUNK + CACHE_LINE) / CACHE_LINE * CACHE_LINE;
    return db;
}

uint32_t pattern_read(const pattern_db *db, const piece_source *source) {
    uint32_t index = 0;
    for (int i = 0; i < db->coordinate_count; i++) {
        const big_coordinate *coordinate = &db->coordinates[i];
        index += coordinate->spec->kind->read(coordinate, source) * coordinate->stride;
    }
    return index;
}

void pattern_step(const pattern_db *db, uint32_t index, uint32_t next[restrict BLOCK_TURNS]) {
    const int listed = db->coordinate_count - 1;
    const big_coordinate *last = &db->coordinates[listed];
    const size_t count = last->turn_count;
    const uint32_t *rows[PATTERN_MAX_COORDINATES];
    for (int i = 0; i < listed; i++) {
        rows[i] = &db->coordinates[i].words[index / db->coordinates[i].stride * count];
        index %= db->coordinates[i].stride;
    }
    if (last->spec->kind->step != NULL) {
        last->spec->kind->step(last, index, next);
    } else {
        memcpy(next, &last->words[index * count], count * sizeof *next);
    }
    for (int i = 0; i < listed; i++) {
        for (size_t turn = 0; turn < count; turn++) {
            next[turn] += rows[i][turn];
        }
    }
}

void pattern_prepare_step(const pattern_db *db, uint32_t index) {
    const big_coordinate *last = &db->coordinates[db->coordinate_count - 1];
    if (last->spec->kind->step == NULL) {
        const uint32_t *row = &last->words[index % last->spec->count * last->turn_count];
        PREFETCH(row);
        PREFETCH(row + last->turn_count - 1);
    }
}

/* ---- Making ---- */

static coordinate_seeds seeds_of(const pattern_rules *rules, const big_geometry *geometry) {
    const big_cube solved = big_cube_solved();
    coordinate_seeds seeds = {geometry, .count = 0};
    for (int rotation = 0; rotation < (rules->kept_faces != 0 ? ORIENTATION_COUNT : 1);
         rotation++) {
        if (big_rotation_keeps(geometry, rotation, rules->kept_faces)) {
            seeds.cubes[seeds.count++] = big_cube_viewed(geometry, &solved, rotation, 0);
        }
    }
    return seeds;
}

enum { MAX_GOAL = 512 }; /* indexes */

static void mark_goal(const pattern_db *db, uint32_t seed) {
    uint32_t goal[MAX_GOAL] = {seed};
    *pattern_entry(db, seed) = ESTIMATE_GOAL;
    const big_coordinate *any = db->coordinates;
    for (int i = 0, count = 1; i < count; i++) {
        uint32_t next[BLOCK_TURNS];
        pattern_step(db, goal[i], next);
        for (size_t turn = 0; turn < any->turn_count; turn++) {
            uint8_t *entry = pattern_entry(db, next[turn]);
            if ((db->rules->goal_turns >> any->turns[turn] & 1) != 0 && *entry != ESTIMATE_GOAL) {
                assert(count < MAX_GOAL);
                *entry = ESTIMATE_GOAL;
                goal[count++] = next[turn];
            }
        }
    }
}

/* Estimates are in quarters of a bit, and a turn is one of about 16. They are settled in bands,
 * from the goal outwards. */
enum { TURN_ESTIMATE = 16, BAND = 8, LAST_BAND = UINT8_MAX - 2 * TURN_ESTIMATE };

/* The estimate for two ways together. Two equal ones gain a bit. */
static int join_ways(int first, int second) {
    static const uint8_t gains[] = {4, 4, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1};
    const int least = first < second ? first : second;
    const size_t gap = (size_t)(first + second - 2 * least);
    return least - (gap < sizeof gains ? gains[gap] : 0);
}

/* What an entry becomes when a neighbour with the estimate `from` leads to it. */
static uint8_t after_visit(const pattern_db *db, int from, int entry, int settled) {
    const int reached = from + (db->rules->counts_turns ? 1 : TURN_ESTIMATE);
    if (entry == ESTIMATE_FAR || entry <= settled || db->rules->counts_turns) {
        return (uint8_t)(entry == ESTIMATE_FAR ? reached : entry);
    }
    const int joined = join_ways(entry, reached);
    return (uint8_t)(joined > settled ? joined : settled + 1);
}

/* Neighbours are visited in batches, so that their entries are fetched together. */
enum { BATCH = 8 };

typedef struct {
    const pattern_db *db;
    uint8_t updates[BAND][UINT8_MAX + 1]; /* after_visit, for each estimate of the band */
    int first;                            /* of those */
    uint32_t waiting[BATCH];
    int waiting_count;
} pattern_maker;

static HOT_LOOP void visit_neighbours(pattern_maker *maker) {
    const pattern_db db = *maker->db;
    const int turn_count = __builtin_popcountll(db.rules->turns);
    uint32_t next[BATCH][BLOCK_TURNS];
    for (int i = 0; i < maker->waiting_count; i++) {
        pattern_step(&db, maker->waiting[i] << db.shift, next[i]);
        for (int turn = 0; turn < turn_count; turn++) {
            PREFETCH(pattern_entry(&db, next[i][turn]));
        }
    }
    for (int i = 0; i < maker->waiting_count; i++) {
        const uint8_t *updates = maker->updates[db.entries[maker->waiting[i]] - maker->first];
        for (int turn = 0; turn < turn_count; turn++) {
            uint8_t *entry = pattern_entry(&db, next[i][turn]);
            *entry = updates[*entry];
        }
    }
    maker->waiting_count = 0;
}

/* Goes on from the entries among CHUNK that are in the band, and returns how many those are. */
static HOT_LOOP uint32_t settle_chunk(pattern_maker *maker, uint32_t start, uint8_t width) {
    const uint8_t *entries = maker->db->entries + start;
    const uint8_t first = (uint8_t)maker->first;
    uint8_t count = 0;
    for (int i = 0; i < CHUNK; i++) {
        count = (uint8_t)(count + ((uint8_t)(entries[i] - first) < width));
    }
    for (uint32_t i = 0, left = count; left > 0; i++) {
        const bool is_in = (uint8_t)(entries[i] - first) < width;
        maker->waiting[maker->waiting_count] = start + i;
        maker->waiting_count += is_in;
        left -= is_in;
        if (maker->waiting_count == BATCH) {
            visit_neighbours(maker);
        }
    }
    return count;
}

static void spread(const pattern_db *db, uint32_t budget, pool_worker *worker) {
    const int width = db->rules->counts_turns ? 1 : BAND;
    pattern_maker maker = {db, .first = ESTIMATE_GOAL};
    uint32_t settled = 0;
    for (; settled < budget && settled < db->count && maker.first < LAST_BAND;
         maker.first += width) {
        for (int i = 0; i < width << 8; i++) {
            maker.updates[i >> 8][i & 0xFF] =
                after_visit(db, maker.first + (i >> 8), i & 0xFF, maker.first + width - 1);
        }
        for (uint32_t start = 0; start < db->count; start += CHUNK) {
            settled += settle_chunk(&maker, start, (uint8_t)width);
            if (start % POLL_EVERY == 0 && !pool_poll(worker)) {
                return;
            }
        }
        visit_neighbours(&maker);
    }
    db->entries[db->count] =
        (uint8_t)(maker.first + (db->rules->counts_turns ? 1 : TURN_ESTIMATE + BAND / 2));
}

void pattern_make(const pattern_db *db, const big_geometry *geometry, uint32_t budget,
                  pool_worker *worker) {
    const coordinate_seeds seeds = seeds_of(db->rules, geometry);
    for (int i = 0; i < db->coordinate_count; i++) {
        db->coordinates[i].spec->kind->make(&db->coordinates[i], &seeds);
    }
    if (db->count == 0) {
        return;
    }
    for (int i = 0; i < seeds.count; i++) {
        mark_goal(db, pattern_read(db, &(piece_source){geometry, &seeds.cubes[i], PART_OUTER, 0}));
    }
    spread(db, budget, worker);
}
