#include "viewer/app/web/stored_jobs.h"

#include "core/platform/files.h"
#include "viewer/app/jobs/run.h"
#include "viewer/app/web/host.h"
#include "viewer/app/web/long_log.h"

#include <stdlib.h>

typedef struct {
    job_request request;
    job_result result;
    long_log log;
} stored_job;

static bool is_for_times(job_kind kind) {
    return kind == JOB_SYNC_TIMES || kind == JOB_IMPORT_TIMES || kind == JOB_EXPORT_TIMES;
}

bool stored_jobs_has(job_kind kind) {
    return kind == JOB_LOAD || kind == JOB_SAVE_GAME || kind == JOB_SAVE_SETTINGS ||
           kind == JOB_SAVE_DICTIONARY || is_for_times(kind);
}

/* No more is fetched than the job reads, since the log of times may be long. */
static const char *folder_read_by(job_kind kind, char path[FILES_PATH_SIZE]) {
    if (kind == JOB_SAVE_GAME) {
        return NULL;
    }
    const bool is_found =
        kind != JOB_LOAD &&
        files_folder(kind == JOB_SAVE_SETTINGS ? FILES_CONFIG : FILES_DATA, path) == 0 &&
        (kind != JOB_SAVE_DICTIONARY || files_join(path, DICTIONARY_FOLDER, path) == 0);
    return is_found ? path : "/";
}

bool stored_jobs_start(job_request *request) {
    stored_job *job = malloc(sizeof *job);
    if (job != NULL) {
        char path[FILES_PATH_SIZE];
        *job = (stored_job){.request = *request,
                            .result = {.kind = request->kind, .id = request->id, .ended = true}};
        *request = (job_request){0};
        host_start_stored(job, folder_read_by(job->request.kind, path));
    }
    return job != NULL;
}

/* Says whether it is about the solve times. */
HOST_CALLS(bool page_run_stored(stored_job *job)) {
    if (!long_log_begin(&job->log, &job->request, &job->result)) {
        job_run(&job->request, NULL, &job->result);
    }
    return is_for_times(job->request.kind);
}

/* Does a little of what is left, which needs no file. Says whether there is more. */
HOST_CALLS(bool page_continue_stored(stored_job *job)) {
    return long_log_continue(&job->log, &job->result);
}

static job_result refusal_of(const job_request *request, const char *cause) {
    job_result result = job_failure(request->kind, request->id, cause);
    if (request->kind == JOB_LOAD) {
        job_result_add_notice(
            &result, NOTICE_PROBLEM,
            "The saved game cannot be read (%s). It is left as it is, so no changes are saved.",
            cause);
    } else if (request->kind == JOB_SYNC_TIMES) {
        result.times.seen = request->times.seen;
        error_set(&result.error, result.status, "cannot save: %s", cause);
    } else if (!is_for_times(request->kind)) {
        error_set(&result.error, result.status, "%s cannot be saved (%s). " SAVE_IS_RETRIED,
                  request->kind == JOB_SAVE_GAME          ? "The game"
                  : request->kind == JOB_SAVE_SETTINGS    ? "The settings"
                  : request->stored.id == STORED_PROGRESS ? "Your progress"
                                                          : "Your algorithms",
                  cause);
    }
    return result;
}

/* If the browser did not keep what the job wrote, `failure` says why, and the game tries again. */
HOST_CALLS(void page_end_stored(app_state *app, stored_job *job, const char *failure)) {
    while (page_continue_stored(job)) {
        /* The page is closing, and cannot wait. */
    }
    if (failure[0] != '\0') {
        job_result_free(&job->result);
        job->result = refusal_of(&job->request, failure);
    }
    app_deliver(app, &job->result);
    job_request_free(&job->request);
    free(job);
}
