#include "viewer/app/web/page_jobs.h"

#include "viewer/app/jobs/parcel.h"
#include "viewer/app/jobs/run.h"
#include "viewer/app/web/host.h"
#include "viewer/app/web/stored_jobs.h"

/* ---- Requests ---- */

static bool is_search(job_kind kind) {
    return kind == JOB_SEARCH || kind == JOB_REVIEW || kind == JOB_FOLLOW ||
           kind == JOB_COACH_SESSION;
}

/* The searches share a worker, since each worker would have to make its own tables. */
static const char *place_of(const job_request *request) {
    switch (request->kind) {
    case JOB_READ_CLIPBOARD:
        return "clipboard";
    case JOB_CAMERA:
        return "camera";
    case JOB_CHOOSE_FILES:
        return request->only_photos ? "photo chooser" : "chooser";
    case JOB_TABLES:
        return request->tables == TABLES_BUILD  ? "builder"
               : request->tables == TABLES_TRIM ? "trim"
                                                : "solver";
    default:
        return job_may_be_dropped(request->kind) ? "solver" : "reader";
    }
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
        !(stored_jobs_has(request->kind) ? stored_jobs_start(request) : start_elsewhere(request))) {
        host_start_job("no memory", request->kind, (double)request->id, &(text_buffer){0}, "",
                       false);
    }
    job_request_free(request);
}

/* ---- Results ---- */

/* `why` is a cause, in small letters. */
HOST_CALLS(void page_fail_job(app_state *app, job_kind kind, double id, const char *why)) {
    job_result result = job_failure(kind, (uint64_t)id, why);
    /* The game tells of the other kinds' errors itself. */
    if (kind <= JOB_FIT || kind == JOB_STATISTICS) {
        job_result_add_notice(&result, NOTICE_PROBLEM, "%s.", short_text_capital(why).text);
    }
    app_deliver(app, &result);
}

HOST_CALLS(void page_receive(app_state *app, const char *parcel)) {
    job_result result;
    if (parcel_unpack_result(parcel, &result)) {
        app_deliver(app, &result);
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
        app_deliver(app, &result);
    }
}
