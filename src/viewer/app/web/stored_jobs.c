#include "viewer/app/web/stored_jobs.h"

#include "core/platform/files.h"
#include "viewer/app/jobs/run.h"
#include "viewer/app/web/host.h"

#include <stdlib.h>

typedef struct {
    job_request request;
    job_result result;
} stored_job;

bool stored_jobs_has(job_kind kind) {
    return kind == JOB_LOAD || kind == JOB_SAVE_GAME || kind == JOB_SAVE_SETTINGS ||
           kind == JOB_SYNC_TIMES;
}

/* No more is fetched than the job reads, since the log of times may be long. */
static const char *folder_read_by(job_kind kind, char path[FILES_PATH_SIZE]) {
    if (kind == JOB_SAVE_GAME) {
        return NULL;
    }
    const files_purpose purpose = kind == JOB_SYNC_TIMES ? FILES_DATA : FILES_CONFIG;
    return kind != JOB_LOAD && files_folder(purpose, path) == 0 ? path : "/";
}

bool stored_jobs_start(job_request *request) {
    stored_job *job = malloc(sizeof *job);
    if (job != NULL) {
        char path[FILES_PATH_SIZE];
        *job = (stored_job){*request, {.kind = request->kind, .id = request->id, .ended = true}};
        *request = (job_request){0};
        host_start_stored(job, folder_read_by(job->request.kind, path));
    }
    return job != NULL;
}

/* Says whether it is about the solve times. */
HOST_CALLS(bool page_run_stored(stored_job *job)) {
    job_run(&job->request, NULL, &job->result);
    return job->request.kind == JOB_SYNC_TIMES;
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
    } else {
        error_set(&result.error, result.status, "The %s cannot be saved (%s). " SAVE_IS_RETRIED,
                  request->kind == JOB_SAVE_GAME ? "game" : "settings", cause);
    }
    return result;
}

/* If the browser did not keep what the job wrote, `failure` says why, and the game tries again. */
HOST_CALLS(void page_end_stored(app_state *app, stored_job *job, const char *failure)) {
    if (failure[0] != '\0') {
        job_result_free(&job->result);
        job->result = refusal_of(&job->request, failure);
    }
    app_deliver(app, &job->result);
    job_request_free(&job->request);
    free(job);
}
