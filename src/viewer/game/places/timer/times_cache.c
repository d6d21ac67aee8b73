#include "viewer/game/places/timer/times_cache.h"

#include "core/base/array.h"

#include <stdlib.h>
#include <string.h>

void times_cache_free(times_cache *cache) {
    times_database_destroy(cache->database);
    free(cache->unsaved);
}

/* NULL if there is no memory. */
static times_change *copy_unsaved(const times_cache *cache) {
    times_change *changes = calloc(cache->unsaved_count + 1, sizeof *changes);
    for (size_t i = 0; changes != NULL && i < cache->unsaved_count; i++) {
        changes[i] = cache->unsaved[i];
    }
    return changes;
}

bool times_cache_sync(times_cache *cache, game_services *services) {
    cache->stale = jobs_is_pending(&services->jobs, JOB_SYNC_TIMES);
    if (cache->stale) {
        return true;
    }
    cache->database = cache->database != NULL ? cache->database : times_database_create();
    times_change *changes = cache->database != NULL ? copy_unsaved(cache) : NULL;
    if (changes == NULL) {
        notices_add_no_memory(&services->notices);
        return false;
    }
    jobs_ask(&services->jobs, (job_request){.kind = JOB_SYNC_TIMES,
                                            .times = {cache->seen, changes, cache->unsaved_count}});
    return true;
}

/* Afterwards the change's texts are the database's own, so they last while it waits. */
static bool apply(times_database *database, times_change *change) {
    if (!times_database_apply(database, change)) {
        return false;
    }
    if (change->kind == TIMES_ADD) {
        const times_session *session = times_session_named(database, change->session);
        change->solve = session->solves[session->count - 1];
    }
    return true;
}

bool times_cache_change(times_cache *cache, game_services *services, times_change change) {
    if (!ARRAY_RESERVE(cache->unsaved, cache->unsaved_capacity, cache->unsaved_count + 1) ||
        !apply(cache->database, &change)) {
        notices_add_no_memory(&services->notices);
        return false;
    }
    cache->unsaved[cache->unsaved_count++] = change;
    times_cache_sync(cache, services);
    return true;
}

/* Another window may have saved a solve that is just like the first of these, and so has its id. */
static void give_free_id(const times_database *database, times_change *changes, size_t count) {
    const uint64_t old = changes[0].solve.id;
    uint64_t id = old;
    for (uint32_t twin = 1; times_session_of(database, id) != NULL; twin++) {
        id = times_solve_id(&changes[0].solve, twin);
    }
    for (size_t i = 0; i < count; i++) {
        changes[i].solve.id = changes[i].solve.id == old ? id : changes[i].solve.id;
    }
}

/* Makes the unsaved changes in a database that is newly read. It works on a copy, so that none is
 * left pointing into that database if memory runs out. */
static bool carry_over(times_cache *cache, times_database *database) {
    times_change *changes = copy_unsaved(cache);
    bool carried = changes != NULL;
    for (size_t i = 0; carried && i < cache->unsaved_count; i++) {
        if (changes[i].kind == TIMES_ADD) {
            give_free_id(database, &changes[i], cache->unsaved_count - i);
        }
        carried = apply(database, &changes[i]);
    }
    free(carried ? cache->unsaved : changes);
    if (carried) {
        cache->unsaved = changes;
        cache->unsaved_capacity = cache->unsaved_count + 1;
    }
    return carried;
}

bool times_cache_receive(times_cache *cache, game_services *services, job_result *result) {
    times_database *news = result->times.database;
    if (news != NULL && !carry_over(cache, news)) {
        cache->failing = cache->unsaved_count > 0;
        notices_add_no_memory(&services->notices);
        return false;
    }
    if (news != NULL) {
        result->times.database = cache->database;
        cache->database = news;
    }
    if (result->times.saved > 0) {
        ARRAY_REMOVE(cache->unsaved, cache->unsaved_count, 0, result->times.saved);
    }
    cache->loaded = true;
    cache->seen = result->times.seen;
    cache->failing = result->status != RUBIK_OK && cache->unsaved_count > 0;

    /* A log that cannot be used, or has a damaged line, is reported once. */
    if (result->status != RUBIK_OK && !cache->told_failure) {
        notices_add(&services->notices, NOTICE_PROBLEM, "The timer works, but it %s",
                    result->error.message);
    }
    cache->told_failure |= result->status != RUBIK_OK;
    result->notice_count = cache->told_damage ? 0 : result->notice_count;
    cache->told_damage |= result->notice_count > 0;

    if (cache->stale || (cache->unsaved_count > 0 && !cache->failing)) {
        times_cache_sync(cache, services);
    }
    return news != NULL;
}
