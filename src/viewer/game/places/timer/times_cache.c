#include "viewer/game/places/timer/times_cache.h"

#include "core/base/array.h"

#include <stdlib.h>

void times_cache_free(times_cache *cache) {
    times_database_destroy(cache->database);
    free(cache->unsaved.items);
}

/* Fills an empty list. False if there is no memory. */
static bool copy_unsaved(const times_cache *cache, times_changes *copy) {
    if (!ARRAY_RESERVE(copy->items, copy->capacity, cache->unsaved.count)) {
        return false;
    }
    for (; copy->count < cache->unsaved.count; copy->count++) {
        copy->items[copy->count] = cache->unsaved.items[copy->count];
    }
    return true;
}

static void fail_for_memory(times_cache *cache, game_services *services) {
    if (!cache->retry.failing) {
        notices_add_no_memory(&services->notices);
    }
    if (cache->unsaved.count > 0) {
        retry_fail(&cache->retry, services);
    }
}

bool times_cache_sync(times_cache *cache, game_services *services) {
    cache->stale = jobs_is_pending(&services->jobs, JOB_SYNC_TIMES);
    if (cache->stale) {
        return true;
    }
    cache->database = cache->database != NULL ? cache->database : times_database_create();
    retry_begin(&cache->retry, services);
    job_request request = {.kind = JOB_SYNC_TIMES, .times.seen = cache->seen};
    if (cache->database == NULL || !copy_unsaved(cache, &request.times.unsaved)) {
        fail_for_memory(cache, services);
        return false;
    }
    jobs_ask(&services->jobs, request);
    return true;
}

game_time times_cache_retry(times_cache *cache, game_services *services) {
    if (!jobs_is_pending(&services->jobs, JOB_SYNC_TIMES) &&
        services->now >= retry_due(&cache->retry, services)) {
        times_cache_sync(cache, services);
    }
    return jobs_is_pending(&services->jobs, JOB_SYNC_TIMES) ? TIME_NEVER
                                                            : retry_due(&cache->retry, services);
}

/* Makes the change, and lists it until it is saved. With no memory it does neither. */
static bool apply(times_database *database, times_changes *unsaved, times_change change) {
    if (!times_changes_add(unsaved, database, change)) {
        return false;
    }
    const bool applied = times_database_apply(database, &change);
    unsaved->count -= !applied;
    return applied;
}

bool times_cache_change(times_cache *cache, game_services *services, times_change change) {
    if (!apply(cache->database, &cache->unsaved, change)) {
        notices_add_no_memory(&services->notices);
        return false;
    }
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

/* Makes the unsaved changes in the result's database, and exchanges that for the cache's. Ids are
 * changed in a copy, so that the list still suits the old database if memory runs out. */
static bool take_database(times_cache *cache, job_result *result) {
    times_database *database = result->times.database;
    times_changes copy = {0};
    times_changes carried = {0};
    bool made = copy_unsaved(cache, &copy);
    for (size_t i = 0; made && i < copy.count; i++) {
        if (copy.items[i].kind == TIMES_ADD) {
            give_free_id(database, &copy.items[i], copy.count - i);
        }
        made = apply(database, &carried, copy.items[i]);
    }
    free(copy.items);
    if (!made) {
        free(carried.items);
        return false;
    }
    free(cache->unsaved.items);
    cache->unsaved = carried;
    result->times.database = cache->database;
    cache->database = database;
    return true;
}

/* After a failure the same news comes again, and making a change twice does no harm. */
static bool take_news(times_cache *cache, const times_changes *news) {
    bool taken = true;
    for (size_t i = 0; taken && i < news->count; i++) {
        taken = times_database_apply(cache->database, &news->items[i]);
    }
    return taken;
}

/* Says whether changes were refused. A log that cannot be used is reported once, until it has
 * worked again. */
static bool note_outcome(times_cache *cache, game_services *services, const job_result *result) {
    const bool has_saved = result->times.saved > 0;
    const bool has_failed = result->status != RUBIK_OK && !has_saved && cache->unsaved.count > 0;
    if (result->status != RUBIK_OK && !cache->told_failure) {
        notices_add(&services->notices, NOTICE_PROBLEM, "The timer works, but it %s",
                    result->error.message);
    }
    cache->told_failure = result->status != RUBIK_OK || (cache->told_failure && !has_saved);
    if (has_saved) {
        retry_succeed(&cache->retry, services, "The times are saved now.");
    } else if (has_failed) {
        retry_fail(&cache->retry, services);
    }
    return has_failed;
}

bool times_cache_receive(times_cache *cache, game_services *services, job_result *result) {
    const times_changes *news = &result->times.news;
    const bool has_news = result->times.database != NULL;
    if (news->count > 0 && cache->unsaved.count > 0) {
        /* A change that was made meanwhile must come after them, so the next sync reads it all. */
        times_cache_sync(cache, services);
        return false;
    }
    if (has_news && !(news->count > 0 ? take_news(cache, news) : take_database(cache, result))) {
        fail_for_memory(cache, services);
        return true;
    }
    if (!has_news && result->times.saved > 0) {
        ARRAY_REMOVE(cache->unsaved.items, cache->unsaved.count, 0, result->times.saved);
    }
    cache->loaded = true;
    cache->seen = result->times.seen;
    const bool has_failed = note_outcome(cache, services, result);

    /* A damaged line is reported once. */
    result->notice_count = cache->told_damage ? 0 : result->notice_count;
    cache->told_damage |= result->notice_count > 0;

    if (cache->stale || (cache->unsaved.count > 0 && !has_failed)) {
        times_cache_sync(cache, services);
    }
    return has_news;
}

void times_cache_print_unsaved_texts(const times_cache *cache, const game_host *host) {
    size_t to_sessions = 0;
    for (size_t i = 0; i < cache->unsaved.count; i++) {
        const times_change *change = &cache->unsaved.items[i];
        to_sessions += !times_change_is_to_solve(change);
        if (change->kind == TIMES_COMMENT) {
            char comment[sizeof(short_text) - 40];
            safe_text_write(change->text, strlen(change->text), comment, sizeof comment);
            host->warn(host->context,
                       short_text_of("This comment was not saved: %s", comment).text);
        }
    }
    if (to_sessions > 0) {
        host->warn(host->context, "The latest changes to the sessions were not saved, so those "
                                  "will be as they were.");
    }
}
