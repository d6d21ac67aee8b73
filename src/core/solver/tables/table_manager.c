#include "core/solver/tables/table_manager.h"

#include "core/solver/common/thread_pool.h"

#include <stdarg.h>
#include <stdio.h>

enum { LOCK_POLL_MS = 10, CHECK_MEMORY_FROM_BYTES = 30 << 20 };

void table_manager_report(const table_manager *manager, const char *format, ...) {
    if (manager->message == NULL) {
        return;
    }
    char text[600];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    manager->message(manager->context, text);
}

/* TABLE_ABSENT, TABLE_UNUSABLE or TABLE_CACHED. */
static table_state file_state(table_manager *manager, table_id id) {
    table_header header;
    const table_file_status status = table_file_peek(manager->folder, &manager->specs[id], &header);
    if (status == TABLE_FILE_ABSENT) {
        return TABLE_ABSENT;
    }
    return status == TABLE_FILE_GOOD && !manager->bad_file[id] ? TABLE_CACHED : TABLE_UNUSABLE;
}

table_state table_manager_state(table_manager *manager, table_id id) {
    thread_lock(&manager->mutex);
    const table_state state = manager->slots[id].state;
    thread_unlock(&manager->mutex);
    return state != TABLE_ABSENT ? state : file_state(manager, id);
}

bool table_manager_is_ready(table_manager *manager, table_id id) {
    const table_state state = table_manager_state(manager, id);
    return state == TABLE_CACHED || state == TABLE_LOADING || state == TABLE_IN_MEMORY;
}

bool table_manager_has_file(table_manager *manager, table_id id) {
    return file_state(manager, id) == TABLE_CACHED;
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
        *slot = (table_slot){0};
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

/* Only the thread that claimed the slot may call this. */
static void set_slot(fetch_job *job, table_slot slot) {
    thread_lock(&job->manager->mutex);
    job->manager->slots[job->id] = slot;
    thread_unlock(&job->manager->mutex);
}

/* Zeroed memory for the table, unless that and `spare_bytes` more would make the machine swap. */
static rubik_status allocate(fetch_job *job, size_t spare_bytes) {
    const size_t needed = job->spec->bytes + spare_bytes;
    if (needed > SIZE_MAX / 8 * 3) { /* half of the addresses are its own, and it needs some */
        return error_set(job->error, RUBIK_NO_MEMORY,
                         "%s needs %zu MiB of memory, which is more than a 32-bit program can have",
                         job->spec->title, needed >> 20);
    }
    if ((needed >= CHECK_MEMORY_FROM_BYTES && system_memory_available() < needed + needed / 16) ||
        system_memory_allocate(job->spec->bytes, &job->memory) != 0) {
        return error_set(job->error, RUBIK_NO_MEMORY,
                         "%s needs %zu MiB of memory, which is not free", job->spec->title,
                         (needed >> 20) + (needed % (1 << 20) != 0));
    }
    return RUBIK_OK;
}

/* A file that is missing or bad is no error: it leaves the job without memory. */
static rubik_status load(fetch_job *job) {
    const char *folder = job->manager->folder;
    table_header header;
    job->file_status = table_file_peek(folder, job->spec, &header);
    rubik_status status = job->file_status == TABLE_FILE_GOOD ? allocate(job, 0) : RUBIK_OK;
    if (job->memory.data != NULL) {
        status = table_file_load(folder, job->spec, header.checksum, job->memory.data, job->monitor,
                                 &job->file_status);
    }
    if (status != RUBIK_OK || job->file_status != TABLE_FILE_GOOD) {
        system_memory_free(&job->memory);
    }
    if (status == RUBIK_OK) {
        job->manager->bad_file[job->id] =
            job->file_status != TABLE_FILE_GOOD && job->file_status != TABLE_FILE_ABSENT;
    }
    return status;
}

/* A table that cannot be saved still works, so that is an error only when a build was asked for. */
static rubik_status save(fetch_job *job, const void *table) {
    table_manager *manager = job->manager;
    rubik_error why = {0};
    const rubik_status status =
        table_file_save(manager->folder, job->spec, table, job->monitor, &why);
    if (status == RUBIK_OK) {
        manager->bad_file[job->id] = false;
    }
    if (status != RUBIK_SYSTEM_ERROR) {
        return status;
    }
    if (job->must_save) {
        return error_set(job->error, status, "%s", why.message);
    }
    if (!atomic_exchange(&manager->reported_save_failure, true) || job->spec->is_slow) {
        table_manager_report(manager, "%s; it is kept in memory instead", why.message);
    }
    return RUBIK_OK;
}

/* Passes progress on to the caller, and leaves it in the slot for the threads that wait. */
static bool relay_progress(void *context, const rubik_progress *progress) {
    fetch_job *job = context;
    set_slot(job, (table_slot){.state = TABLE_MAKING, .fraction = progress->fraction});
    if (job->spec->is_slow) {
        job->monitor->progress.fraction = progress->fraction;
    }
    job->monitor->next_report_ns = 0;
    return monitor_poll(job->monitor);
}

static void announce(const fetch_job *job) {
    const table_spec *spec = job->spec;
    if (job->file_status != TABLE_FILE_ABSENT) {
        table_manager_report(job->manager, "%s (%s) is %s; making it again", spec->title,
                             spec->file, table_file_status_text(job->file_status));
    } else if (spec->is_slow) {
        table_manager_report(job->manager, "making %s: %zu MiB, about %.0f s", spec->title,
                             spec->bytes >> 20, 1 + spec->seconds / pool_size(job->monitor));
    }
}

static rubik_status make(fetch_job *job, const void *source) {
    const table_spec *spec = job->spec;
    rubik_status status = allocate(job, spec->scratch_bytes);
    if (status != RUBIK_OK) {
        return status;
    }
    announce(job);
    solver_effort effort = job->monitor->effort;
    effort.progress = relay_progress;
    effort.context = job;
    progress_monitor relay = monitor_start(&effort);
    status = table_spec_make(job->id, spec, job->memory.data, source, job->manager->group, &relay);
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
    while (!table_file_try_lock(job->manager->folder, job->spec, &lock)) {
        if (!waited) {
            table_manager_report(job->manager, "waiting for another process, which is making %s",
                                 job->spec->title);
            waited = true;
        }
        if (!monitor_poll(job->monitor)) {
            return RUBIK_CANCELLED;
        }
        system_sleep_ms(LOCK_POLL_MS);
    }
    /* Another process may have made it meanwhile, but a damaged file is not read twice. */
    rubik_status status = waited || job->file_status != TABLE_FILE_DAMAGED ? load(job) : RUBIK_OK;
    if (status == RUBIK_OK && job->memory.data == NULL) {
        monitor_set_activity(job->monitor, RUBIK_MAKING_TABLES);
        status = make(job, NULL);
    }
    locked_file_close(lock);
    return status;
}

static rubik_status start_making(fetch_job *job) {
    table_manager *manager = job->manager;
    set_slot(job, (table_slot){.state = TABLE_MAKING});
    if (job->spec->is_slow) {
        monitor_set_activity(job->monitor, RUBIK_MAKING_TABLES);
        const rubik_status status = make_under_lock(job);
        monitor_set_activity(job->monitor, RUBIK_SEARCHING);
        return status;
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

/* A table that was made but not saved is kept, so `table` may be set even on a failure. */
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
    set_slot(job, *table != NULL ? (table_slot){TABLE_IN_MEMORY, job->memory, .users = 1}
                                 : (table_slot){0});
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

rubik_status table_manager_make_frontier(table_manager *manager, const two_phase_tables *source,
                                         int parts, progress_monitor *monitor) {
    fetch_job job = {manager, TABLE_FRONTIER, &manager->specs[TABLE_FRONTIER], monitor,
                     .error = NULL};
    const table_state before = claim(manager, TABLE_FRONTIER).state;
    if (before != TABLE_ABSENT) {
        if (before == TABLE_IN_MEMORY) {
            table_manager_release(manager, TABLE_FRONTIER);
        }
        return RUBIK_OK;
    }
    job.memory = manager->draft;
    rubik_status status = job.memory.data == NULL ? allocate(&job, 0) : RUBIK_OK;
    while (status == RUBIK_OK && manager->draft_parts < parts) {
        const work_part part = {manager->draft_parts, FRONTIER_PARTS};
        status = table_spec_make_frontier(job.memory.data, source, manager->group, part, monitor);
        manager->draft_parts += status == RUBIK_OK;
    }
    if (manager->draft_parts < FRONTIER_PARTS) {
        manager->draft = job.memory;
        set_slot(&job, (table_slot){0});
        return status;
    }
    manager->draft = (system_memory){0};
    manager->draft_parts = 0;
    status = save(&job, job.memory.data);
    set_slot(&job, (table_slot){TABLE_IN_MEMORY, job.memory, .users = 0});
    return status;
}
