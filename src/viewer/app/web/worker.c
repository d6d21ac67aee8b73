/* A worker's side of a job: a parcel comes in, and parcels of results go out. */
#include "core/platform/stream.h"
#include "records/import/photo.h"
#include "viewer/app/jobs/parcel.h"
#include "viewer/app/jobs/run.h"
#include "viewer/app/web/host.h"
#include "viewer/render/picture.h"

static bool goes_on(void *context) {
    (void)context;
    return host_is_wanted();
}

static bool is_wanted(void *context, uint64_t id) {
    (void)id;
    return goes_on(context);
}

/* With no memory it sends nothing. The page can do without any result but the last. */
static void send(const job_result *result, bool is_last) {
    text_buffer parcel = {0};
    parcel_pack_result(result, &parcel);
    if (!parcel.failed) {
        host_report(&parcel, is_last);
    }
    text_buffer_free(&parcel);
}

static void report(void *context, const job_result *result) {
    (void)context;
    send(result, false);
}

/* The page sends the camera's request again with each frame. */
static void look_at_frame(bool faces_away, job_result *result) {
    cube_sighting *seen = &result->sighting;
    seen->faces_away = faces_away;
    result->status = photo_read(NULL, &seen->image, &result->error);
    if (result->status == RUBIK_OK) {
        result->status = job_find_face(seen, false, &result->error);
    }
}

static void download_picture(const job_request *request, job_result *result) {
    const short_text name = short_text_of("rubik-%s.png", request->picture.subject);
    text_buffer png = {0};
    if (picture_encode_png(&request->picture.image, &png)) {
        host_download(name.text, "image/png", &png);
        job_result_add_notice(result, NOTICE_PLAIN, "%s is in your downloads.", name.text);
    } else {
        result->status = error_no_memory(&result->error);
    }
    text_buffer_free(&png);
}

static void download_document(const job_request *request, job_result *result) {
    const document_kind *kind = &request->document;
    const short_text name = short_text_of("rubik-%s.%s", kind->subject, kind->extension);
    host_download(name.text, kind->media_type, &request->text);
    job_result_add_notice(result, NOTICE_PLAIN, "%s is in your downloads. %s", name.text,
                          kind->advice);
}

/* NULL if there is no memory. With an empty `folder`, no table is kept. */
HOST_CALLS(rubik_solver *worker_create_solver(const char *folder)) {
    const rubik_solver_options options = {.struct_size = sizeof options,
                                          .cache_folder = folder[0] != '\0' ? folder : NULL};
    rubik_solver *solver = NULL;
    return rubik_solver_create(&options, &solver, NULL) == RUBIK_OK ? solver : NULL;
}

HOST_CALLS(void worker_run(rubik_solver *solver, const char *parcel, bool faces_away)) {
    job_request request;
    if (!parcel_unpack_request(parcel, &request)) {
        return;
    }
    job_result result = {.kind = request.kind, .id = request.id};
    stream_watch(goes_on, NULL);
    if (request.kind == JOB_CAMERA) {
        look_at_frame(faces_away, &result);
    } else if (request.kind == JOB_SAVE_PICTURE) {
        download_picture(&request, &result);
    } else if (request.kind == JOB_SAVE_DOCUMENT) {
        download_document(&request, &result);
    } else {
        job_run(&request, &(job_link){solver, NULL, is_wanted, report}, &result);
    }
    result.ended = request.kind != JOB_CAMERA || result.status != RUBIK_OK;
    send(&result, true);
    job_request_free(&request);
    job_result_free(&result);
}
