#include "viewer/app/web/page_jobs.h"

#include "records/import/times_export.h"
#include "records/times/log.h"
#include "viewer/app/jobs/parcel.h"
#include "viewer/app/jobs/run.h"
#include "viewer/app/web/host.h"

#include <stdlib.h>

/* ---- Requests ---- */

/* The user's files are small, and what is read from them is a web of pointers. So their jobs run
 * in the page, inside a transaction of the browser's storage. */
static bool is_stored(job_kind kind) {
    return kind == JOB_LOAD || kind == JOB_SAVE_GAME || kind == JOB_SAVE_SETTINGS ||
           kind == JOB_SYNC_TIMES;
}

typedef struct {
    job_request request;
    job_result result;
} stored_job;

static bool is_search(job_kind kind) {
    return kind == JOB_SEARCH || kind == JOB_REVIEW || kind == JOB_FOLLOW;
}

/* The searches share a worker, since each worker would have to make its own tables. */
static const char *place_of(const job_request *request) {
    switch (request->kind) {
    case JOB_READ_CLIPBOARD:
        return "clipboard";
    case JOB_CAMERA:
        return "camera";
    case JOB_CHOOSE_PHOTOS:
        return "chooser";
    case JOB_TABLES:
        return request->tables == TABLES_BUILD  ? "builder"
               : request->tables == TABLES_TRIM ? "trim"
                                                : "solver";
    default:
        return is_search(request->kind) || request->kind == JOB_SCRAMBLE ? "solver" : "reader";
    }
}

static bool start_stored(job_request *request) {
    stored_job *job = malloc(sizeof *job);
    if (job != NULL) {
        *job = (stored_job){*request, {.kind = request->kind, .id = request->id, .ended = true}};
        *request = (job_request){0};
        host_start_stored(job, job->request.kind != JOB_SAVE_GAME);
    }
    return job != NULL;
}

static bool start_elsewhere(const job_request *request) {
    const bool has_file = request->kind == JOB_READ_CUBES && request->cubes.source == INPUT_FILE;
    text_buffer parcel = {0};
    parcel_pack_request(request, &parcel);
    const bool is_packed = !parcel.failed;
    if (is_packed) {
        host_start_job(place_of(request), request->kind, (double)request->id, &parcel,
                       has_file ? request->cubes.text : "", is_search(request->kind));
    }
    text_buffer_free(&parcel);
    return is_packed;
}

void page_jobs_start(void *context, job_request *request) {
    (void)context;
    host_cancel_job(request->kind);
    if (!request->only_cancels &&
        !(is_stored(request->kind) ? start_stored(request) : start_elsewhere(request))) {
        host_start_job("no memory", request->kind, (double)request->id, &(text_buffer){0}, "",
                       false);
    }
    job_request_free(request);
}

/* ---- Results ---- */

static void deliver(app_state *app, job_result *result) {
    app_handle(app, &(app_event){.kind = EVENT_RESULT, .result = result});
    job_result_free(result);
}

/* `why` is a cause, in small letters. */
HOST_CALLS(void page_fail_job(app_state *app, job_kind kind, double id, const char *why)) {
    job_result result = {.kind = kind, .id = (uint64_t)id, .ended = true};
    result.status = error_set(&result.error, RUBIK_SYSTEM_ERROR, "%s", why);
    result.load.settings = settings_initial();
    /* The game tells of the other kinds' errors itself. */
    if (kind <= JOB_FIT || kind == JOB_STATISTICS) {
        job_result_add_notice(&result, NOTICE_PROBLEM, "%s.", short_text_capital(why).text);
    }
    deliver(app, &result);
}

HOST_CALLS(void page_receive(app_state *app, const char *parcel)) {
    job_result result;
    if (parcel_unpack_result(parcel, &result)) {
        deliver(app, &result);
    } else {
        page_fail_job(app, result.kind, (double)result.id, rubik_status_text(RUBIK_NO_MEMORY));
    }
}

/* For the clipboard and the chooser, whose result is a text. */
HOST_CALLS(void page_answer_job(app_state *app, job_kind kind, double id, const char *text,
                                size_t length)) {
    job_result result = {.kind = kind, .id = (uint64_t)id, .ended = true};
    text_buffer_add(&result.text, text, length);
    if (result.text.failed) {
        job_result_free(&result);
        page_fail_job(app, kind, id, rubik_status_text(RUBIK_NO_MEMORY));
    } else {
        deliver(app, &result);
    }
}

/* ---- The user's files ---- */

/* Says whether it is about the solve times. */
HOST_CALLS(bool page_run_stored(stored_job *job)) {
    job_run(&job->request, NULL, &job->result);
    return job->request.kind == JOB_SYNC_TIMES;
}

/* If the browser did not keep what the job wrote, `failure` says why, and the game tries again. */
HOST_CALLS(void page_end_stored(app_state *app, stored_job *job, const char *failure)) {
    const job_request *request = &job->request;
    job_result *result = &job->result;
    if (failure[0] != '\0') {
        job_result_free(result);
        *result = (job_result){.kind = request->kind, .id = request->id, .ended = true};
        result->load.settings = settings_initial();
        result->times.seen = request->times.seen;
        const char *what = request->kind == JOB_SAVE_GAME ? "game" : "settings";
        result->status =
            request->kind == JOB_SYNC_TIMES
                ? error_set(&result->error, RUBIK_SYSTEM_ERROR, "cannot save: %s", failure)
                : error_set(&result->error, RUBIK_SYSTEM_ERROR,
                            "The %s cannot be saved (%s). You can go on playing, and it will be "
                            "tried again.",
                            what, failure);
        if (request->kind == JOB_LOAD) {
            job_result_add_notice(result, NOTICE_PROBLEM,
                                  "The saved game cannot be read (%s). It is left as it is, so no "
                                  "changes are saved.",
                                  failure);
        }
    }
    deliver(app, result);
    job_request_free(&job->request);
    free(job);
}

static rubik_status export_times(times_database *database, text_buffer *json, rubik_error *error) {
    char *path = NULL;
    rubik_status status = times_log_path(&path, error);
    if (status == RUBIK_OK) {
        status = times_log_read(path, &(times_log_position){0}, database, error);
    }
    free(path);
    if (status != RUBIK_OK) {
        return status;
    }
    FILE *stream = open_memstream(&json->bytes, &json->length);
    if (stream == NULL) {
        return error_no_memory(error);
    }
    status = times_export(database, NULL, stream, error);
    const bool is_whole = !ferror(stream);
    return fclose(stream) == 0 && is_whole ? status : error_no_memory(error);
}

HOST_CALLS(void page_download_times(app_state *app)) {
    times_database *database = times_database_create();
    text_buffer json = {0};
    rubik_error error;
    app_event told = {EVENT_NOTICE,
                      .notice = {NOTICE_PLAIN, "rubik-times.json is in your downloads. csTimer and "
                                               "rubik-cli can import it."}};
    short_text problem;
    if ((database != NULL ? export_times(database, &json, &error) : error_no_memory(&error)) ==
        RUBIK_OK) {
        host_download("rubik-times.json", "application/json", &json);
    } else {
        problem = notice_of_error("The times were not downloaded", &error);
        told.notice.kind = NOTICE_PROBLEM;
        told.notice.text = problem.text;
    }
    app_handle(app, &told);
    text_buffer_free(&json);
    times_database_destroy(database);
}
