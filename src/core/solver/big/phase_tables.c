#include "core/solver/big/phase_tables.h"

#include <assert.h>

enum { LARGER_BUDGET = 16, MAX_DATABASES = 32 }; /* times the usual; and in a family */

/* Returns the bytes that they take. With NULL for `memory` it only counts. */
static size_t place_terms(const phase_spec *phase, uint8_t *memory, beam_rules *rules) {
    rules->turn_count = 0;
    for (block_set turns = phase->rules.turns; turns != 0;) {
        rules->turns[rules->turn_count++] = (uint8_t)block_pop(&turns);
    }
    size_t bytes = 0;
    for (rules->term_count = 0; phase->terms[rules->term_count].weight != 0; rules->term_count++) {
        pattern_db *db = &rules->terms[rules->term_count].db;
        *db =
            pattern_place(&phase->rules, rules->turns, phase->terms[rules->term_count].coordinates,
                          memory != NULL ? memory + bytes : NULL);
        bytes += db->bytes;
    }
    return bytes;
}

static size_t bytes_before(const phase_spec *end, phase_family family) {
    beam_rules rules;
    size_t bytes = 0;
    for (const phase_spec *phase = big_phases; phase < end; phase++) {
        bytes += phase->family == family ? place_terms(phase, NULL, &rules) : 0;
    }
    return bytes;
}

size_t phase_table_bytes(phase_family family) {
    return bytes_before(big_phases + big_phase_count, family);
}

/* The terms of a cube that is really near are all about as near. One with some at their goal and
 * others not is further off than their sum would say, so each counts by its third power. */
static void set_scores(beam_term *term, int weight) {
    const pattern_db *db = &term->db;
    for (int entry = 0; entry <= UINT8_MAX; entry++) {
        const int estimate =
            (entry == ESTIMATE_FAR ? db->entries[db->count] : entry) - ESTIMATE_GOAL;
        const int score = estimate == 0 ? 0 : 1 + (weight * estimate * estimate * estimate >> 16);
        term->scores[entry] = (uint16_t)(db->count == 0 ? weight * entry : score);
    }
}

void phase_table_rules(const phase_spec *phase, const void *table, beam_rules *rules) {
    /* Only phase_table_make writes through a database's pointers. */
    place_terms(phase, (uint8_t *)table + bytes_before(phase, phase->family), rules);
    for (int i = 0; i < rules->term_count; i++) {
        set_scores(&rules->terms[i], phase->terms[i].weight);
    }
}

/* ---- Making: each database is a task ---- */

typedef struct {
    uint8_t *table;
    uint32_t budget_scale;
    big_geometry geometry;
    struct {
        const phase_spec *phase;
        int term;
    } tasks[MAX_DATABASES];
} table_job;

static void make_databases(void *context, pool_worker *worker) {
    const table_job *job = context;
    for (uint64_t task = 0; pool_take_task(worker, &task);) {
        const phase_spec *phase = job->tasks[task].phase;
        const int term = job->tasks[task].term;
        beam_rules rules;
        place_terms(phase, job->table + bytes_before(phase, phase->family), &rules);
        const uint32_t budget = phase->terms[term].budget * job->budget_scale;
        pattern_make(&rules.terms[term].db, &job->geometry, budget != 0 ? budget : UINT32_MAX,
                     worker);
    }
}

rubik_status phase_table_make(phase_family family, bool is_larger, void *table,
                              progress_monitor *monitor) {
    table_job job = {table, .budget_scale = 1000 * (is_larger ? LARGER_BUDGET : 1)};
    big_geometry_init(&job.geometry);
    pool_job tasks = {make_databases, &job, .share = 1};
    for (const phase_spec *phase = big_phases; phase < big_phases + big_phase_count; phase++) {
        for (int term = 0; phase->family == family && phase->terms[term].weight != 0; term++) {
            assert(tasks.end < MAX_DATABASES);
            job.tasks[tasks.end].phase = phase;
            job.tasks[tasks.end++].term = term;
        }
    }
    return pool_run(&tasks, monitor);
}
