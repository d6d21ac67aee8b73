/* Keeping the solve times in step with their log, and a session's statistics. */
#include "records/times/log.h"
#include "viewer/app/jobs/run.h"

#include <stdlib.h>

enum { MOST_NEWS = 1000 }; /* more changes than this would hold the window up */

/* Reads the log from `position` on into a new database, which is the result's. */
static rubik_status read_log(const char *path, times_log_position *position, job_result *result) {
    times_database_destroy(result->times.database);
    result->times.database = times_database_create();
    return result->times.database != NULL
               ? times_log_read(path, position, result->times.database, &result->error)
               : error_no_memory(&result->error);
}

void job_note_log_read(const char *path, const times_log_position *position, job_result *result) {
    result->times.seen = position->offset;
    if (position->damaged_count > 0) {
        job_result_add_notice(
            result, NOTICE_PROBLEM,
            "%s: line %u cannot be read, and is passed over. The other times are safe.",
            safe_text_of(path).text, position->first_damaged);
    }
}

/* What comes of two changes to sessions depends on their order, which only the log knows. */
static bool rearranges(const times_changes *news) {
    for (size_t i = 0; i < news->count; i++) {
        if (!times_change_is_to_solve(&news->items[i])) {
            return true;
        }
    }
    return false;
}

/* Says whether another program has written to the log. A few changes are handed over as they are,
 * since a long log takes a second to read. All of it is read if the game has changes that must come
 * after them, or if the log may be another one. */
static bool read_news(const char *path, const job_request *request, job_result *result) {
    const uint64_t seen = request->times.seen;
    const bool may_add = seen > 0 && request->times.unsaved.count == 0;
    times_changes *news = &result->times.news;
    times_log_position position = {.offset = seen, .changes = may_add ? news : NULL};
    result->status = read_log(path, &position, result);
    const bool has_news = position.offset != seen;
    if (result->status != RUBIK_OK || position.offset < seen || position.damaged_count > 0 ||
        news->count > MOST_NEWS || rearranges(news)) {
        news->count = 0;
    }
    if (result->status == RUBIK_OK && has_news && seen > 0 && news->count == 0) {
        position = (times_log_position){0};
        result->status = read_log(path, &position, result);
    }
    if (result->status != RUBIK_OK || !has_news) {
        times_database_destroy(result->times.database);
        result->times.database = NULL;
        return false;
    }
    job_note_log_read(path, &position, result);
    return true;
}

void job_sync_times(const job_request *request, job_result *result) {
    const size_t count = request->times.unsaved.count;
    char *path = NULL;
    rubik_error cause;
    result->times.seen = request->times.seen;
    if (times_log_path(&path, &cause) != RUBIK_OK) {
        if (count > 0) {
            result->status =
                error_set(&result->error, RUBIK_SYSTEM_ERROR, "cannot save: %.200s", cause.message);
        }
    } else if (!read_news(path, request, result)) {
        /* A log that cannot be read may still take new times. The first failure is the one told. */
        const bool has_failed = result->status != RUBIK_OK;
        const rubik_status status =
            times_log_append(path, request->times.unsaved.items, count, &result->times.seen,
                             has_failed ? NULL : &result->error);
        result->status = has_failed ? result->status : status;
        result->times.saved = status == RUBIK_OK ? count : 0;
    }
    free(path);
}

void job_statistics(const job_request *request, job_result *result) {
    const times_result *results = request->statistics.results;
    result->statistics =
        times_statistics_for(results, request->statistics.count, &request->timer.averages);
    if (request->statistics.judged < request->statistics.count) {
        result->record_of =
            times_record_of(&result->statistics, results, request->statistics.judged);
    }
}
