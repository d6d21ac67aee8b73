/* The solve times in memory, kept in step with the log that other windows write to as well. A
 * change is made here at once, and reaches the log by a job. */
#ifndef VIEWER_GAME_PLACES_TIMER_TIMES_CACHE_H
#define VIEWER_GAME_PLACES_TIMER_TIMES_CACHE_H

#include "viewer/game/saving/retry.h"

typedef struct {
    times_database *database; /* NULL until the timer is opened; empty until the log is read */
    uint64_t seen;            /* bytes of the log */
    bool loaded;
    bool stale; /* a sync was asked for while the last one ran */

    times_changes unsaved; /* oldest first */
    save_retry retry;      /* of those, which are also offered again with each new one */
    bool told_failure, told_damage;
} times_cache;

void times_cache_free(times_cache *cache);

/* Asks for what is new in the log, and saves what is new here. False if there is no memory. */
bool times_cache_sync(times_cache *cache, game_services *services);

/* Syncs if changes that the log refused are due to be offered again, and returns when they next
 * are. */
game_time times_cache_retry(times_cache *cache, game_services *services);

/* False, after a notice, if there is no memory. */
bool times_cache_change(times_cache *cache, game_services *services, times_change change);

/* True if the database has changed. If it is another one, the old one is now the result's. */
bool times_cache_receive(times_cache *cache, game_services *services, job_result *result);

/* At the very end: warns of the comments and the changes to sessions that were not saved. */
void times_cache_print_unsaved_texts(const times_cache *cache, const game_host *host);

#endif
