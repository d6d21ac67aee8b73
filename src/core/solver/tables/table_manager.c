#include "core/solver/tables/table_manager.h"

#include "core/solver/common/thread_pool.h"

#include <string.h>

void table_manager_init(table_manager *manager, const table_cache *cache, const cube_group *group) {
    *manager = (table_manager){.cache = *cache, .group = group};
    memcpy(manager->specs, table_specs, sizeof table_specs);
}

void table_manager_free(table_manager *manager) {
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        system_memory_free(&manager->slots[id].memory);
    }
}

static table_slot slot_now(table_manager *manager, table_id id) {
    thread_lock(&manager->mutex);
    const table_slot slot = manager->slots[id];
    thread_unlock(&manager->mutex);
    return slot;
}

static void set_bad_file(table_manager *manager, table_id id, bool bad) {
    thread_lock(&manager->mutex);
    manager->slots[id].bad_file = bad;
    thread_unlock(&manager->mutex);
}

table_state table_manager_state(table_manager *manager, table_id id) {
    const table_slot slot = slot_now(manager, id);
    if (slot.state != TABLE_ABSENT) {
        return slot.state;
    }
    const table_file_status file_status = table_cache_peek(&manager->cache, &manager->specs[id]);
    if (file_status == TABLE_FILE_ABSENT) {
        return TABLE_ABSENT;
    }
    return file_status == TABLE_FILE_GOOD && !slot.bad_file ? TABLE_CACHED : TABLE_UNUSABLE;
}

bool table_manager_is_ready(table_manager *manager, table_id id) {
    const table_state state = table_manager_state(manager, id);
    return state == TABLE_CACHED || state == TABLE_LOADING || state == TABLE_IN_MEMORY;
}

bool table_manager_has_file(table_manager *manager, table_id id) {
    return table_cache_peek(&manager->cache, &manager->specs[id]) == TABLE_FILE_GOOD &&
           !slot_now(manager, id).bad_file;
}

const void *table_manager_borrow(table_manager *manager, table_id id) {
    thread_lock(&manager->mutex);
    const void *table = manager->slots[id].memory.data;
    manager->slots[id].users += table != NULL;
    thread_unlock(&manager->mutex);
    return table;
}

void table_manager_release(table_manager *manager, table_id id) {
    thread_lock(&manager->mutex);
    manager->slots[id].users--;
    thread_unlock(&manager->mutex);
}

void table_manager_unload(table_manager *manager, table_id id) {
    system_memory memory = {0};
    thread_lock(&manager->mutex);
    table_slot *slot = &manager->slots[id];
    if (slot->state == TABLE_IN_MEMORY && slot->users == 0) {
        memory = slot->memory;
        *slot = (table_slot){.bad_file = slot->bad_file};
    }
    thread_unlock(&manager->mutex);
    system_memory_free(&memory);
}

/* ---- Loading or making a table ---- */

/* One thread's attempt to get one table. */
typedef struct {
    table_manager *manager;
    table_id id;
    const table_spec *spec;
    progress_monitor *monitor;
    rubik_error *error;
    bool must_save;
    system_memory memory;
    table_file_status file_status;
} fetch_job;

static rubik_status load(fetch_job *job) {
    const rubik_status status = table_cache_load(&job->manager->cache, job->spec, job->monitor,
                                                 &job->memory, &job->file_status, job->error);
    if (status == RUBIK_OK) {
        set_bad_file(job->manager, job->id, job->file_status > TABLE_FILE_ABSENT);
    }
    return status;
}

/* A table that cannot be saved still works, so that is an error only when a build was asked for. */
static rubik_status save(fetch_job *job, const void *table) {
    table_manager *manager = job->manager;
    rubik_error why = {0};
    const rubik_status status =
        table_cache_save(&manager->cache, job->spec, table, job->monitor, &why);
    if (status == RUBIK_OK) {
        set_bad_file(manager, job->id, false);
    }
    if (status != RUBIK_SYSTEM_ERROR) {
        return status;
    }
    if (job->must_save) {
        return error_set(job->error, status, "%s", why.message);
    }
    thread_lock(&manager->mutex);
    const bool must_report = !manager->reported_save_failure || job->spec->is_slow;
    manager->reported_save_failure = true;
    thread_unlock(&manager->mutex);
    if (must_report) {
        table_cache_report(&manager->cache, "%s; it is kept in memory instead", why.message);
    }
    return RUBIK_OK;
}

/* Passes progress on to the caller, and leaves it in the slot for the threads that wait. */
static bool relay_progress(void *context, const rubik_progress *progress) {
    fetch_job *job = context;
    thread_lock(&job->manager->mutex);
    job->manager->slots[job->id].fraction = progress->fraction;
    thread_unlock(&job->manager->mutex);
    if (job->spec->is_slow) {
        job->monitor->progress.fraction = progress->fraction;
    }
    job->monitor->next_report_ns = 0;
    return monitor_poll(job->monitor);
}

static void announce(const fetch_job *job) {
    const table_spec *spec = job->spec;
    const table_cache *cache = &job->manager->cache;
    if (job->file_status != TABLE_FILE_ABSENT) {
        table_cache_report(cache, "%s (%s) is %s; making it again", spec->title, spec->file,
                           table_file_status_text(job->file_status));
    } else if (spec->is_slow) {
        table_cache_report(cache, "making %s: %zu MiB, about %.0f s", spec->title,
                           spec->bytes >> 20, 1 + spec->seconds / pool_size(job->monitor));
    }
}

static rubik_status make(fetch_job *job, const void *source) {
    const table_spec *spec = job->spec;
    rubik_status status = table_cache_allocate(spec, spec->scratch_bytes, &job->memory, job->error);
    if (status != RUBIK_OK) {
        return status;
    }
    announce(job);
    solver_effort effort = job->monitor->effort;
    effort.progress = relay_progress;
    effort.context = job;
    progress_monitor relay = monitor_start(&effort);
    status =
        spec->make(&(table_build){spec, job->memory.data, source, job->manager->group, &relay});
    if (status != RUBIK_OK) {
        system_memory_free(&job->memory);
        return status == RUBIK_NO_MEMORY ? error_no_memory(job->error) : status;
    }
    return save(job, job->memory.data);
}

/* A slow table is made by one process, while any others wait for its file. */
static rubik_status make_under_lock(fetch_job *job) {
    locked_file *lock = NULL;
    bool waited = false;
    monitor_set_activity(job->monitor, RUBIK_MAKING_TABLES);
    rubik_status status =
        table_cache_lock(&job->manager->cache, job->spec, job->monitor, &lock, &waited);
    if (status == RUBIK_OK && (waited || job->file_status != TABLE_FILE_DAMAGED)) {
        status = load(job);
    }
    if (status == RUBIK_OK && job->memory.data == NULL) {
        monitor_set_activity(job->monitor, RUBIK_MAKING_TABLES);
        status = make(job, NULL);
    }
    locked_file_close(lock);
    monitor_set_activity(job->monitor, RUBIK_SEARCHING);
    return status;
}

static rubik_status start_making(fetch_job *job) {
    table_manager *manager = job->manager;
    thread_lock(&manager->mutex);
    manager->slots[job->id].state = TABLE_MAKING;
    manager->slots[job->id].fraction = 0;
    thread_unlock(&manager->mutex);
    if (job->spec->is_slow) {
        return make_under_lock(job);
    }
    if (job->id != TABLE_FRONTIER) {
        return make(job, NULL);
    }
    const void *source = NULL;
    rubik_status status =
        table_manager_fetch(manager, TABLE_TWO_PHASE, true, job->monitor, &source, job->error);
    if (status == RUBIK_OK) {
        status = make(job, source);
        table_manager_release(manager, TABLE_TWO_PHASE);
    }
    return status;
}

/* Returns the slot as it was. If the table was absent, this thread must now fill the slot. */
static table_slot claim(table_manager *manager, table_id id) {
    thread_lock(&manager->mutex);
    const table_slot before = manager->slots[id];
    manager->slots[id].users += before.state == TABLE_IN_MEMORY;
    manager->slots[id].state = before.state == TABLE_ABSENT ? TABLE_LOADING : before.state;
    thread_unlock(&manager->mutex);
    return before;
}

/* Waits while another thread loads or makes the table. `slot` is what the last claim returned. */
static rubik_status wait_for_slot(fetch_job *job, bool may_make, table_slot *slot) {
    progress_monitor *monitor = job->monitor;
    rubik_status status = RUBIK_OK;
    *slot = claim(job->manager, job->id);
    while (slot->state == TABLE_LOADING || (slot->state == TABLE_MAKING && may_make)) {
        if (slot->state == TABLE_MAKING && job->spec->is_slow) {
            if (monitor->progress.activity != RUBIK_MAKING_TABLES) {
                monitor_set_activity(monitor, RUBIK_MAKING_TABLES);
            }
            monitor->progress.fraction = slot->fraction;
        }
        if (!monitor_poll(monitor)) {
            status = RUBIK_CANCELLED;
            break;
        }
        system_sleep_ms(1);
        *slot = claim(job->manager, job->id);
    }
    monitor_set_activity(monitor, RUBIK_SEARCHING);
    return status;
}

/* A table that was made but not saved is kept, so `table` may be set though the status is not OK.
 */
static rubik_status run_fetch(fetch_job *job, bool may_make, const void **table) {
    table_slot seen;
    rubik_status status = wait_for_slot(job, may_make, &seen);
    *table = seen.memory.data;
    if (seen.state != TABLE_ABSENT) {
        return status;
    }
    status = load(job);
    if (status == RUBIK_OK && job->memory.data == NULL && may_make) {
        status = start_making(job);
    }
    *table = job->memory.data;
    thread_lock(&job->manager->mutex);
    table_slot *slot = &job->manager->slots[job->id];
    slot->memory = job->memory;
    slot->users = *table != NULL;
    slot->state = *table != NULL ? TABLE_IN_MEMORY : TABLE_ABSENT;
    thread_unlock(&job->manager->mutex);
    return status;
}

rubik_status table_manager_fetch(table_manager *manager, table_id id, bool may_make,
                                 progress_monitor *monitor, const void **table,
                                 rubik_error *error) {
    fetch_job job = {manager, id, &manager->specs[id], monitor, error, .must_save = false};
    const rubik_status status = run_fetch(&job, may_make, table);
    if (status != RUBIK_OK && *table != NULL) {
        table_manager_release(manager, id);
        *table = NULL;
    }
    return status;
}

rubik_status table_manager_build(table_manager *manager, table_id id, progress_monitor *monitor,
                                 rubik_error *error) {
    fetch_job job = {manager, id, &manager->specs[id], monitor, error, .must_save = true};
    const void *table = NULL;
    rubik_status status = run_fetch(&job, true, &table);
    if (status == RUBIK_OK && !table_manager_has_file(manager, id)) {
        status = save(&job, table);
    }
    if (table != NULL) {
        table_manager_release(manager, id);
    }
    return status;
}
