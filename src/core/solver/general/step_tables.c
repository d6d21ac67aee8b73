#include "core/solver/general/step_tables.h"

#include "core/solver/common/thread_pool.h"

#include <stdio.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Rough figures, which only choose between tiers and never change an answer. */
#define SECONDS_PER_ENTRY_AND_MOVE 0.3e-9
#define SECONDS_PER_ENTRY_LOADED 0.6e-9
#define GAIN_PER_TIER 8

enum { FIRST_CACHED_TIER = 2, LAST_TIER = TIER_COUNT - 1, FILES_PER_TIER = 4 };

/* ---- What the coordinates come from ---- */

typedef struct {
    coordinate_source source;
    cube_permutation generators[PROBLEM_MAX_MOVES + FACE_COUNT + 2];
    cube_mask solved;
} step_source;

/* Mostly every cube that can reach the goal is in the orbit of one that has. But a goal may be met
 * in ways that the moves do not join, and then the coordinates must hold any cube at all. */
static void prepare_source(step_source *made, const search_step *step) {
    const move_set *moves = &step->moves;
    const move_rules rules = step->key.rules;
    const search_step *last = step;
    move_bits later_moves = 0;
    for (; last->then != NULL; last = last->then) {
        later_moves |= last->then->key.rules.allowed;
    }
    memcpy(made->generators, moves->permutations, (size_t)moves->count * sizeof *made->generators);
    made->source = (coordinate_source){made->generators,
                                       moves->count,
                                       step->goals,
                                       step->goal_count,
                                       last->goals,
                                       last->goal_count,
                                       chain_forced_spots(&step->chain)};
    cube_mask mask = step->key.mask;
    if (mask_tighten(&mask) && (later_moves & ~rules.allowed) == 0) {
        return;
    }
    made->solved = mask_solved();
    made->source.seeds = &made->solved;
    made->source.seed_count = 1;
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        const cube_move turn = move_face(rules.size, face, 1);
        if ((move_bits_of(turn) & ~rules.allowed) != 0) {
            made->generators[made->source.width++] = permutation_of_move(turn);
        }
    }
}

/* ---- Files ---- */

typedef struct {
    table_spec spec;
    char name[32];
} step_file;

static void name_file(step_file *file, int number) {
    snprintf(file->name, sizeof file->name, "goal-%d.table", number + 1);
    file->spec = (table_spec){.file = file->name, .title = "the table for a goal"};
}

/* The version tells steps apart well enough to say whether a file is worth reading. */
static void find_file(step_file *file, const search_step *step, int tier) {
    const uint64_t hash = XXH64(&step->key, sizeof step->key, 0);
    name_file(file, (tier - FIRST_CACHED_TIER) * FILES_PER_TIER + (int)(hash % FILES_PER_TIER));
    file->spec.version = (uint32_t)(hash >> 32);
    file->spec.bytes = step->tables.tiers[tier].memory.size;
}

static bool seems_cached(const char *folder, const search_step *step, int tier) {
    step_file file;
    find_file(&file, step, tier);
    table_header header = {0};
    (void)table_file_peek(folder, &file.spec, &header); /* its size is not known yet */
    return header.format == TABLE_FILE_FORMAT && header.version == file.spec.version;
}

/* A file that is bad is as good as none, since the table is soon made again. */
static rubik_status load(search_step *step, int tier, const table_allowance *allowance,
                         bool *is_loaded) {
    const char *folder = allowance->manager->folder;
    const goal_heuristic *heuristic = &step->tables.tiers[tier];
    step_file file;
    find_file(&file, step, tier);
    table_header header;
    table_file_status file_status = table_file_peek(folder, &file.spec, &header);
    const rubik_status status =
        file_status != TABLE_FILE_GOOD
            ? RUBIK_OK
            : table_file_load(folder, &file.spec, header.checksum, heuristic->memory.data,
                              allowance->monitor, &file_status);
    *is_loaded = status == RUBIK_OK && file_status == TABLE_FILE_GOOD &&
                 heuristic_is_filled(heuristic, &step->moves);
    return status;
}

static void save(const search_step *step, int tier, const table_allowance *allowance) {
    table_manager *manager = allowance->manager;
    step_file file;
    find_file(&file, step, tier);
    rubik_error why = {0};
    if (table_file_save(manager->folder, &file.spec, step->tables.tiers[tier].memory.data,
                        allowance->monitor, &why) == RUBIK_SYSTEM_ERROR &&
        !atomic_exchange(&manager->reported_save_failure, true)) {
        table_manager_report(manager, "%s; it is kept in memory instead", why.message);
    }
}

rubik_status step_files_remove(const char *folder, uint64_t *bytes_freed, rubik_error *error) {
    rubik_status outcome = RUBIK_OK;
    for (int number = 0; number < (TIER_COUNT - FIRST_CACHED_TIER) * FILES_PER_TIER; number++) {
        step_file file;
        name_file(&file, number);
        const rubik_status status = table_file_remove(folder, &file.spec, bytes_freed, error);
        outcome = status != RUBIK_OK ? status : outcome;
    }
    return outcome;
}

/* ---- Growing ---- */

int step_tier(const search_step *step) {
    return atomic_load(&step->tables.best) - 1;
}

static double making_seconds(const search_step *step, int tier) {
    return heuristic_tier_entries(tier) * (step->moves.count + 4) * SECONDS_PER_ENTRY_AND_MOVE;
}

static rubik_status fill(search_step *step, int tier, const table_allowance *allowance) {
    progress_monitor *monitor = allowance->monitor;
    if (tier == LAST_TIER) {
        monitor_set_activity(monitor, RUBIK_MAKING_TABLES);
    }
    const rubik_status status = heuristic_fill(&step->tables.tiers[tier], &step->moves, monitor);
    if (status == RUBIK_OK && tier >= FIRST_CACHED_TIER) {
        save(step, tier, allowance);
    }
    monitor_set_activity(monitor, RUBIK_SEARCHING);
    return status;
}

/* Leaves the step as it was if the tier is to be loaded and turns out not to be there. */
static rubik_status take_tier(search_step *step, int tier, bool from_file,
                              const table_allowance *allowance) {
    step_source source;
    prepare_source(&source, step);
    goal_heuristic *heuristic = &step->tables.tiers[tier];
    rubik_status status = heuristic_lay_out(heuristic, &source.source, tier);
    bool is_ready = true;
    if (status == RUBIK_OK) {
        status = from_file ? load(step, tier, allowance, &is_ready) : fill(step, tier, allowance);
    }
    if (status == RUBIK_OK && is_ready) {
        atomic_store(&step->tables.best, tier + 1);
    } else {
        heuristic_free(heuristic);
    }
    atomic_fetch_or(&step->tables.not_cached, (unsigned)(status == RUBIK_OK && !is_ready) << tier);
    return status;
}

static bool may_take(const search_step *step, int tier) {
    const int best = step_tier(step);
    return tier > best && (best < 0 || !step->tables.tiers[best].is_complete) &&
           (atomic_load(&step->tables.refused) >> tier & 1) == 0;
}

static bool may_make(const search_step *step, int tier, const table_allowance *allowance) {
    return tier < TIER_COUNT && (tier < LAST_TIER || allowance->may_make) && may_take(step, tier) &&
           monitor_seconds_left(allowance->monitor) > 2 * making_seconds(step, tier);
}

static bool is_worth_loading(search_step *step, int tier, double seconds,
                             const table_allowance *allowance) {
    const double cost = heuristic_tier_entries(tier) * SECONDS_PER_ENTRY_LOADED;
    if (seconds < cost || !may_take(step, tier) ||
        (atomic_load(&step->tables.not_cached) >> tier & 1) != 0 ||
        monitor_seconds_left(allowance->monitor) < 2 * cost) {
        return false;
    }
    const bool is_cached = seems_cached(allowance->manager->folder, step, tier);
    atomic_fetch_or(&step->tables.not_cached, (unsigned)!is_cached << tier);
    return is_cached;
}

/* Lack of memory is no error here, for the search can go on with what it has. */
static rubik_status grow(search_step *step, double seconds, const table_allowance *allowance) {
    int tier = LAST_TIER;
    while (tier >= FIRST_CACHED_TIER && !is_worth_loading(step, tier, seconds, allowance)) {
        tier--;
    }
    const bool from_file = tier >= FIRST_CACHED_TIER;
    tier = from_file ? tier : step_tier(step) + 1;
    if (!from_file && (tier == TIER_COUNT || seconds < making_seconds(step, tier) ||
                       !may_make(step, tier, allowance))) {
        return RUBIK_OK;
    }
    const rubik_status status = take_tier(step, tier, from_file, allowance);
    if (status == RUBIK_NO_MEMORY) {
        atomic_fetch_or(&step->tables.refused, 1U << tier);
        table_manager_report(
            allowance->manager,
            "larger tables for this goal need more memory than is free; going on without them");
        return RUBIK_OK;
    }
    return status;
}

rubik_status step_grow_tables(search_step *step, double seconds, const table_allowance *allowance) {
    step_tables *tables = &step->tables;
    rubik_status status = RUBIK_OK;
    if (step_tier(step) < 0) {
        /* It takes a millisecond or so, which is too little to report or to stop. */
        progress_monitor quiet = monitor_start(&(solver_effort){.threads = 1});
        thread_lock(&tables->mutex);
        if (step_tier(step) < 0) {
            status =
                take_tier(step, 0, false, &(table_allowance){allowance->manager, &quiet, false});
        }
        thread_unlock(&tables->mutex);
    }
    if (status == RUBIK_OK && !atomic_exchange(&tables->is_growing, true)) {
        status =
            grow(step, seconds + (double)atomic_load(&tables->work_ns) / NS_PER_SECOND, allowance);
        atomic_store(&tables->is_growing, false);
    }
    return status;
}

double step_seconds_at_best(const search_step *step, double seconds,
                            const table_allowance *allowance) {
    double best = seconds;
    double making = 0;
    for (int tier = step_tier(step) < 0 ? 1 : step_tier(step) + 1; may_make(step, tier, allowance);
         tier++) {
        seconds /= GAIN_PER_TIER;
        making += making_seconds(step, tier);
        best = making + seconds < best ? making + seconds : best;
    }
    return best;
}
