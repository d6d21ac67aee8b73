#include "core/solver/tables/store.h"

#include "core/base/error.h"
#include "core/platform/system.h"
#include "core/solver/core/crew.h"

void store_init(table_store *store, const table_cache *cache, const cube_group *group) {
    *store = (table_store){.cache = *cache, .group = group, .mutex = PTHREAD_MUTEX_INITIALIZER};
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        store->recipes[id] = catalogue_recipe(id);
    }
}

void store_free(table_store *store) {
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        system_memory_free(&store->slots[id].memory);
    }
    pthread_mutex_destroy(&store->mutex);
}

static table_slot slot_now(table_store *store, table_id id) {
    pthread_mutex_lock(&store->mutex);
    const table_slot slot = store->slots[id];
    pthread_mutex_unlock(&store->mutex);
    return slot;
}

static void set_bad_file(table_store *store, table_id id, bool bad) {
    pthread_mutex_lock(&store->mutex);
    store->slots[id].bad_file = bad;
    pthread_mutex_unlock(&store->mutex);
}

table_state store_state(table_store *store, table_id id) {
    const table_slot slot = slot_now(store, id);
    if (slot.state != TABLE_ABSENT) {
        return slot.state;
    }
    const file_verdict verdict = cache_peek(&store->cache, &store->recipes[id]);
    if (verdict == FILE_ABSENT) {
        return TABLE_ABSENT;
    }
    return verdict == FILE_GOOD && !slot.bad_file ? TABLE_CACHED : TABLE_SPOILT;
}

bool store_is_ready(table_store *store, table_id id) {
    const table_state state = store_state(store, id);
    return state == TABLE_CACHED || state == TABLE_LOADING || state == TABLE_HELD;
}

bool store_has_file(table_store *store, table_id id) {
    return cache_peek(&store->cache, &store->recipes[id]) == FILE_GOOD &&
           !slot_now(store, id).bad_file;
}

const void *store_borrow(table_store *store, table_id id) {
    pthread_mutex_lock(&store->mutex);
    const void *table = store->slots[id].memory.data;
    store->slots[id].users += table != NULL;
    pthread_mutex_unlock(&store->mutex);
    return table;
}

void store_release(table_store *store, table_id id) {
    pthread_mutex_lock(&store->mutex);
    store->slots[id].users--;
    pthread_mutex_unlock(&store->mutex);
}

void store_drop(table_store *store, table_id id) {
    system_memory memory = {0};
    pthread_mutex_lock(&store->mutex);
    table_slot *slot = &store->slots[id];
    if (slot->state == TABLE_HELD && slot->users == 0) {
        memory = slot->memory;
        *slot = (table_slot){.bad_file = slot->bad_file};
    }
    pthread_mutex_unlock(&store->mutex);
    system_memory_free(&memory);
}

/* ---- Bringing a table in ---- */

/* One thread's attempt to get one table. */
typedef struct {
    table_store *store;
    table_id id;
    const table_recipe *recipe;
    solver_watch *watch;
    rubik_error *error;
    bool must_save;
    system_memory memory;
    file_verdict verdict;
} table_errand;

static rubik_status load(table_errand *errand) {
    const rubik_status status = cache_load(&errand->store->cache, errand->recipe, errand->watch,
                                           &errand->memory, &errand->verdict, errand->error);
    if (status == RUBIK_OK) {
        set_bad_file(errand->store, errand->id, errand->verdict > FILE_ABSENT);
    }
    return status;
}

/* A table that cannot be saved still works, so that is an error only if saving was the point. */
static rubik_status save(table_errand *errand, const void *table) {
    table_store *store = errand->store;
    rubik_error why = {0};
    const rubik_status status =
        cache_save(&store->cache, errand->recipe, table, errand->watch, &why);
    if (status == RUBIK_OK) {
        set_bad_file(store, errand->id, false);
    }
    if (status != RUBIK_SYSTEM_ERROR) {
        return status;
    }
    if (errand->must_save) {
        return error_set(errand->error, status, "%s", why.message);
    }
    pthread_mutex_lock(&store->mutex);
    const bool is_news = !store->told_of_cache || errand->recipe->announced;
    store->told_of_cache = true;
    pthread_mutex_unlock(&store->mutex);
    if (is_news) {
        cache_tell(&store->cache, "%s; it is kept in memory instead", why.message);
    }
    return RUBIK_OK;
}

/* Passes the maker's progress on to its own caller, and leaves it for the threads that wait. */
static bool relay_progress(void *context, const rubik_progress *progress) {
    table_errand *errand = context;
    pthread_mutex_lock(&errand->store->mutex);
    errand->store->slots[errand->id].fraction = progress->fraction;
    pthread_mutex_unlock(&errand->store->mutex);
    if (errand->recipe->announced) {
        errand->watch->progress.fraction = progress->fraction;
    }
    errand->watch->next_report_ns = 0;
    return watch_goes_on(errand->watch);
}

static void announce(const table_errand *errand) {
    const table_recipe *recipe = errand->recipe;
    const table_cache *cache = &errand->store->cache;
    if (errand->verdict != FILE_ABSENT) {
        cache_tell(cache, "%s (%s) is %s; making it again", recipe->title, recipe->file,
                   file_verdict_text(errand->verdict));
    } else if (recipe->announced) {
        cache_tell(cache, "making %s: %zu MiB, about %.0f s", recipe->title, recipe->bytes >> 20,
                   1 + recipe->seconds / crew_size(errand->watch));
    }
}

static rubik_status make(table_errand *errand, const void *source) {
    const table_recipe *recipe = errand->recipe;
    rubik_status status =
        cache_allocate(recipe, recipe->scratch_bytes, &errand->memory, errand->error);
    if (status != RUBIK_OK) {
        return status;
    }
    announce(errand);
    solver_effort effort = errand->watch->effort;
    effort.progress = relay_progress;
    effort.context = errand;
    solver_watch relay = watch_start(&effort);
    status = recipe->make(recipe, errand->memory.data, source, errand->store->group, &relay);
    if (status != RUBIK_OK) {
        system_memory_free(&errand->memory);
        return status == RUBIK_NO_MEMORY ? error_no_memory(errand->error) : status;
    }
    return save(errand, errand->memory.data);
}

/* A slow table is made by one process, while any others wait for its file. */
static rubik_status make_in_turn(table_errand *errand) {
    locked_file *lock = NULL;
    bool waited = false;
    watch_begin_making(errand->watch);
    rubik_status status =
        cache_take_turn(&errand->store->cache, errand->recipe, errand->watch, &lock, &waited);
    if (status == RUBIK_OK && (waited || errand->verdict != FILE_DAMAGED)) {
        status = load(errand);
    }
    if (status == RUBIK_OK && errand->memory.data == NULL) {
        watch_begin_making(errand->watch);
        status = make(errand, NULL);
    }
    locked_file_close(lock);
    watch_end_making(errand->watch);
    return status;
}

static rubik_status make_somehow(table_errand *errand) {
    table_store *store = errand->store;
    pthread_mutex_lock(&store->mutex);
    store->slots[errand->id].state = TABLE_MAKING;
    store->slots[errand->id].fraction = 0;
    pthread_mutex_unlock(&store->mutex);
    if (errand->recipe->announced) {
        return make_in_turn(errand);
    }
    if (errand->id != TABLE_OUTSKIRTS) {
        return make(errand, NULL);
    }
    const void *source = NULL;
    rubik_status status =
        store_fetch(store, TABLE_TWO_PHASE, true, errand->watch, &source, errand->error);
    if (status == RUBIK_OK) {
        status = make(errand, source);
        store_release(store, TABLE_TWO_PHASE);
    }
    return status;
}

/* Returns what the slot was. If it was absent, it is now this thread's to fill. */
static table_slot claim(table_store *store, table_id id) {
    pthread_mutex_lock(&store->mutex);
    const table_slot before = store->slots[id];
    store->slots[id].users += before.state == TABLE_HELD;
    store->slots[id].state = before.state == TABLE_ABSENT ? TABLE_LOADING : before.state;
    pthread_mutex_unlock(&store->mutex);
    return before;
}

/* Waits while another thread has the slot, and ends with what the last claim saw. */
static rubik_status wait_for_slot(table_errand *errand, bool may_make, table_slot *slot) {
    solver_watch *watch = errand->watch;
    rubik_status status = RUBIK_OK;
    *slot = claim(errand->store, errand->id);
    while (slot->state == TABLE_LOADING || (slot->state == TABLE_MAKING && may_make)) {
        if (slot->state == TABLE_MAKING && errand->recipe->announced) {
            if (watch->progress.activity != RUBIK_MAKING_TABLES) {
                watch_begin_making(watch);
            }
            watch->progress.fraction = slot->fraction;
        }
        if (!watch_goes_on(watch)) {
            status = RUBIK_CANCELLED;
            break;
        }
        system_sleep_ms(1);
        *slot = claim(errand->store, errand->id);
    }
    watch_end_making(watch);
    return status;
}

/* A table that was made but not saved is kept, so `table` may be set though the status is not OK.
 */
static rubik_status run_errand(table_errand *errand, bool may_make, const void **table) {
    table_slot seen;
    rubik_status status = wait_for_slot(errand, may_make, &seen);
    *table = seen.memory.data;
    if (seen.state != TABLE_ABSENT) {
        return status;
    }
    status = load(errand);
    if (status == RUBIK_OK && errand->memory.data == NULL && may_make) {
        status = make_somehow(errand);
    }
    *table = errand->memory.data;
    pthread_mutex_lock(&errand->store->mutex);
    table_slot *slot = &errand->store->slots[errand->id];
    slot->memory = errand->memory;
    slot->users = *table != NULL;
    slot->state = *table != NULL ? TABLE_HELD : TABLE_ABSENT;
    pthread_mutex_unlock(&errand->store->mutex);
    return status;
}

rubik_status store_fetch(table_store *store, table_id id, bool may_make, solver_watch *watch,
                         const void **table, rubik_error *error) {
    table_errand errand = {store, id, &store->recipes[id], watch, error, .must_save = false};
    const rubik_status status = run_errand(&errand, may_make, table);
    if (status != RUBIK_OK && *table != NULL) {
        store_release(store, id);
        *table = NULL;
    }
    return status;
}

rubik_status store_build(table_store *store, table_id id, solver_watch *watch, rubik_error *error) {
    table_errand errand = {store, id, &store->recipes[id], watch, error, .must_save = true};
    const void *table = NULL;
    rubik_status status = run_errand(&errand, true, &table);
    if (status == RUBIK_OK && !store_has_file(store, id)) {
        status = save(&errand, table);
    }
    if (table != NULL) {
        store_release(store, id);
    }
    return status;
}
