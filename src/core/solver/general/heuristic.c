#include "core/solver/general/heuristic.h"

#include "core/solver/common/hints.h"
#include "core/solver/common/thread_pool.h"
#include "core/solver/common/turns.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* ---- Choosing the tables ---- */

/* The second holds a cross, the third a cross and one more piece, and the last all the corners. */
static const struct {
    double entries; /* of a table */
    double
        longest_side; /* of its first coordinate: numbering a value costs as much as 50 entries */
    int tables;
} tiers[TIER_COUNT] = {{3e4, 600, 4}, {5e5, 2500, 4}, {8.5e6, 13000, 4}, {8.9e7, 41000, 3}};

enum { FINGERPRINT_SIZE = sizeof(uint64_t) };

double heuristic_tier_entries(int tier) {
    return tiers[tier].entries * tiers[tier].tables;
}

/* Takes each feature that fits within `most` values, those that are in the fewest tables first. The
 * very first may have up to `most_alone`. */
static uint32_t choose_features(const feature_list *features, const int uses[MAX_FEATURES],
                                uint32_t taken, double most, double most_alone) {
    uint32_t chosen = 0;
    for (int used = 0; used < MAX_TABLES; used++) {
        for (int i = 0; i < features->count; i++) {
            if (uses[i] == used && (taken >> i & 1) == 0 &&
                coordinate_size_bound(features, chosen | 1U << i) <=
                    (chosen == 0 ? most_alone : most)) {
                chosen |= 1U << i;
            }
        }
    }
    return chosen;
}

static uint32_t choose_columns(const feature_list *features, const int uses[MAX_FEATURES],
                               uint32_t rows, double entries) {
    double room = entries / coordinate_size_bound(features, rows);
    room = room < COORDINATE_MAX_SIZE ? room : COORDINATE_MAX_SIZE;
    return choose_features(features, uses, rows, room, room);
}

static bool is_covered(const goal_heuristic *heuristic, uint32_t features) {
    for (int i = 0; i < heuristic->count; i++) {
        const distance_table *table = &heuristic->tables[i];
        if ((features & ~(table->rows.features | table->columns.features)) == 0) {
            return true;
        }
    }
    return false;
}

static bool choose_tables(goal_heuristic *heuristic, const coordinate_source *source, int tier) {
    const feature_list *features = &heuristic->features;
    int uses[MAX_FEATURES] = {0};
    while (heuristic->count < tiers[tier].tables && !heuristic->is_complete) {
        const uint32_t rows =
            choose_features(features, uses, 0, tiers[tier].longest_side, COORDINATE_MAX_SIZE);
        /* One table that follows every feature may have the room of them all. */
        uint32_t columns = choose_columns(features, uses, rows, heuristic_tier_entries(tier));
        if (heuristic->count > 0 || __builtin_popcount(rows | columns) < features->count) {
            columns = choose_columns(features, uses, rows, tiers[tier].entries);
        }
        if (is_covered(heuristic, rows | columns)) {
            break;
        }
        distance_table *table = &heuristic->tables[heuristic->count++];
        /* Filling goes row by row, so the longer coordinate runs along the rows. */
        const bool swap =
            coordinate_size_bound(features, rows) > coordinate_size_bound(features, columns);
        if (!coordinate_make(&table->rows, features, swap ? columns : rows, source) ||
            !coordinate_make(&table->columns, features, swap ? rows : columns, source)) {
            return false;
        }
        for (uint32_t rest = rows | columns; rest != 0;) {
            uses[pop_lowest_bit(&rest)]++;
        }
        heuristic->is_complete = __builtin_popcount(rows | columns) == features->count;
    }
    return true;
}

static size_t entries_of(const distance_table *table) {
    return (size_t)table->rows.orbit.size * table->columns.orbit.size;
}

static bool take_memory(goal_heuristic *heuristic) {
    size_t bytes = FINGERPRINT_SIZE;
    for (int i = 0; i < heuristic->count; i++) {
        bytes += entries_of(&heuristic->tables[i]);
    }
    if ((bytes > 16 << 20 && system_memory_available() < bytes + bytes / 8) ||
        system_memory_allocate(bytes, &heuristic->memory) != 0) {
        return false;
    }
    uint8_t *next = (uint8_t *)heuristic->memory.data + FINGERPRINT_SIZE;
    for (int i = 0; i < heuristic->count; i++) {
        heuristic->tables[i].distances = next;
        next += entries_of(&heuristic->tables[i]);
    }
    return true;
}

rubik_status heuristic_lay_out(goal_heuristic *heuristic, const coordinate_source *source,
                               int tier) {
    *heuristic = (goal_heuristic){.width = source->width};
    if (!features_make(&heuristic->features, source) || !choose_tables(heuristic, source, tier) ||
        !take_memory(heuristic)) {
        heuristic_free(heuristic);
        return RUBIK_NO_MEMORY;
    }
    return RUBIK_OK;
}

void heuristic_free(goal_heuristic *heuristic) {
    for (int i = 0; i < heuristic->count; i++) {
        coordinate_free(&heuristic->tables[i].rows);
        coordinate_free(&heuristic->tables[i].columns);
    }
    heuristic->count = 0;
    features_free(&heuristic->features);
    system_memory_free(&heuristic->memory);
}

/* ---- Filling them, breadth first from the goals ---- */

typedef struct {
    const distance_table *table;
    const move_set *moves;
    size_t width;
    uint16_t *frontier;     /* the columns of one row that are at the present distance */
    uint16_t *column_moves; /* a row for each move */
} table_filler;

static void mark_goals(const distance_table *table) {
    const numbered_orbit *rows = &table->rows.orbit;
    const numbered_orbit *columns = &table->columns.orbit;
    for (size_t row = 0; row < rows->size; row++) {
        uint8_t *distances = &table->distances[row * columns->size];
        memset(distances, UNREACHABLE, columns->size);
        for (size_t column = 0; rows->goals[row] != 0 && column < columns->size; column++) {
            distances[column] = (rows->goals[row] & columns->goals[column]) != 0 ? 0 : UNREACHABLE;
        }
    }
}

static HOT_LOOP size_t list_frontier(const table_filler *filler, size_t row, int distance) {
    const size_t size = filler->table->columns.orbit.size;
    const uint8_t *distances = &filler->table->distances[row * size];
    size_t count = 0;
    for (const uint8_t *at = distances;
         (at = memchr(at, distance, size - (size_t)(at - distances))) != NULL; at++) {
        filler->frontier[count++] = (uint16_t)(at - distances);
    }
    return count;
}

/* A move takes a whole row to one other row, so these writes stay in the cache. */
static HOT_LOOP void expand_row(const table_filler *filler, size_t row, size_t count,
                                int distance) {
    const distance_table *table = filler->table;
    const size_t size = table->columns.orbit.size;
    const uint16_t *frontier = filler->frontier;
    for (size_t move = 0; move < (size_t)filler->moves->count; move++) {
        uint8_t *to = &table->distances[table->rows.orbit.moves[row * filler->width + move] * size];
        const uint16_t *moved = &filler->column_moves[move * size];
        const uint8_t farther = (uint8_t)(distance + filler->moves->costs[move]);
        for (size_t i = 0; i < count; i++) {
            uint8_t *entry = &to[moved[frontier[i]]];
            *entry = farther < *entry ? farther : *entry;
        }
    }
}

static HOT_LOOP void cap_distances(uint8_t *distances, size_t count, uint8_t most) {
    for (size_t i = 0; i < count; i++) {
        distances[i] = distances[i] < most ? distances[i] : most;
    }
}

/* A search spends its time among the entries that are near. So in all but a tiny table, the last
 * and largest layers are not expanded, and what lies beyond gets the least distance that it could
 * have. */
static bool fill_table(const table_filler *filler, pool_worker *worker) {
    const distance_table *table = filler->table;
    const size_t entries = entries_of(table);
    const size_t enough = entries < 4096 ? SIZE_MAX : entries / 6;
    const int most_cost = filler->moves->most_cost;
    mark_goals(table);
    size_t expanded = 0;
    size_t work = 0;
    int distance = 0;
    for (int last = 0; distance <= last + most_cost; distance++) {
        if (expanded > enough || distance + most_cost >= UNREACHABLE) {
            cap_distances(table->distances, entries, (uint8_t)(distance + 1));
            break;
        }
        for (size_t row = 0; row < table->rows.orbit.size; row++) {
            const size_t count = list_frontier(filler, row, distance);
            if (count > 0) {
                expand_row(filler, row, count, distance);
                last = distance;
            }
            expanded += count;
            work += count + 64;
            if (work > 32768 && (work = 0, !pool_poll(worker))) {
                return false;
            }
        }
    }
    return true;
}

typedef struct {
    goal_heuristic *heuristic;
    const move_set *moves;
} fill_job;

static void fill_tables(void *context, pool_worker *worker) {
    const fill_job *job = context;
    const size_t count = (size_t)job->moves->count;
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        table_filler filler = {&job->heuristic->tables[task], job->moves,
                               .width = (size_t)job->heuristic->width};
        const numbered_orbit *columns = &filler.table->columns.orbit;
        filler.frontier = malloc((count + 1) * columns->size * sizeof *filler.frontier);
        if (filler.frontier == NULL) {
            pool_out_of_memory(worker);
            return;
        }
        filler.column_moves = filler.frontier + columns->size;
        for (size_t column = 0; column < columns->size; column++) {
            for (size_t move = 0; move < count; move++) {
                filler.column_moves[move * columns->size + column] =
                    columns->moves[column * filler.width + move];
            }
        }
        (void)fill_table(&filler, worker); /* the pool says if it was stopped */
        free(filler.frontier);
    }
}

static uint64_t hash_orbit(const numbered_orbit *orbit, int width, uint64_t hash) {
    hash = XXH64(orbit->moves, (size_t)orbit->size * (size_t)width * sizeof *orbit->moves, hash);
    return XXH64(orbit->goals, orbit->size * sizeof *orbit->goals, hash);
}

/* Of all that the distances depend on. */
static uint64_t fingerprint(const goal_heuristic *heuristic, const move_set *moves) {
    uint64_t hash = XXH64(moves->costs, (size_t)moves->count, 0);
    for (int i = 0; i < heuristic->count; i++) {
        hash = hash_orbit(&heuristic->tables[i].rows.orbit, heuristic->width, hash);
        hash = hash_orbit(&heuristic->tables[i].columns.orbit, heuristic->width, hash);
    }
    return hash;
}

rubik_status heuristic_fill(goal_heuristic *heuristic, const move_set *moves,
                            progress_monitor *monitor) {
    fill_job fill = {heuristic, moves};
    pool_job job = {fill_tables, &fill, .end = (uint64_t)heuristic->count,
                    .single_thread = heuristic->memory.size < 4 << 20, .share = 0.9};
    const uint64_t hash = fingerprint(heuristic, moves);
    memcpy(heuristic->memory.data, &hash, sizeof hash);
    return pool_run(&job, monitor);
}

bool heuristic_is_filled(const goal_heuristic *heuristic, const move_set *moves) {
    const uint64_t hash = fingerprint(heuristic, moves);
    return memcmp(heuristic->memory.data, &hash, sizeof hash) == 0;
}

int heuristic_locate(const goal_heuristic *heuristic, const cube_permutation *cube,
                     heuristic_state *state) {
    uint16_t values[MAX_FEATURES] = {0};
    if (!features_read(&heuristic->features, cube, values)) {
        return UNREACHABLE;
    }
    int bound = 0;
    for (int i = 0; i < heuristic->count; i++) {
        const distance_table *table = &heuristic->tables[i];
        const int row = coordinate_of(&table->rows, &heuristic->features, values);
        const int column = coordinate_of(&table->columns, &heuristic->features, values);
        if (row == NO_VALUE || column == NO_VALUE) {
            return UNREACHABLE;
        }
        state->rows[i] = (uint16_t)row;
        state->columns[i] = (uint16_t)column;
        const int distance =
            table->distances[(size_t)row * table->columns.orbit.size + (size_t)column];
        bound = distance > bound ? distance : bound;
    }
    return bound;
}
