#include "viewer/app/web/long_log.h"

#include "core/platform/files.h"
#include "viewer/app/jobs/run.h"

#include <stdlib.h>
#include <string.h>

enum { SLICE_SIZE = 1 << 16, LARGEST_LOG = 1 << 30 };

static void end(long_log *log) {
    text_buffer_free(&log->text);
    free(log->path);
    *log = (long_log){0};
}

/* Says whether the log has more. */
static bool read_slice(long_log *log, job_result *result) {
    const char *start = log->text.bytes + log->position.offset;
    const size_t left = log->text.length - (size_t)log->position.offset;
    const char *line_end =
        left > SLICE_SIZE ? memchr(start + SLICE_SIZE, '\n', left - SLICE_SIZE) : NULL;
    const size_t length = line_end != NULL ? (size_t)(line_end - start) + 1 : left;
    result->status =
        times_log_parse(start, length, &log->position, result->times.database, &result->error);
    return result->status == RUBIK_OK && length < left;
}

bool long_log_begin(long_log *log, const job_request *request, job_result *result) {
    if (request->kind != JOB_SYNC_TIMES || request->times.seen > 0 ||
        request->times.unsaved.count > 0) {
        return false;
    }
    result->times.database = times_database_create();
    if (result->times.database != NULL && times_log_path(&log->path, NULL) == RUBIK_OK &&
        files_read(log->path, LARGEST_LOG, &log->text) == 0 && log->text.length > SLICE_SIZE &&
        read_slice(log, result)) {
        return true;
    }
    end(log);
    times_database_destroy(result->times.database);
    *result = (job_result){.kind = result->kind, .id = result->id, .ended = true};
    return false;
}

bool long_log_continue(long_log *log, job_result *result) {
    if (log->path == NULL) {
        return false;
    }
    if (read_slice(log, result)) {
        return true;
    }
    if (result->status == RUBIK_OK) {
        job_note_log_read(log->path, &log->position, result);
    } else {
        times_database_destroy(result->times.database);
        result->times.database = NULL;
    }
    end(log);
    return false;
}
