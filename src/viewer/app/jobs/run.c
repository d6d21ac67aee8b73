#include "viewer/app/jobs/run.h"

void job_run(job_request *request, const job_link *link, job_result *result) {
    switch (request->kind) {
    case JOB_LOAD:
        job_load(request->load.read_only, request->load.with_game, result);
        break;
    case JOB_READ_CUBES:
        job_read_cubes(request, result);
        break;
    case JOB_READ_SHEET:
        result->status = job_read_sheet(request, result);
        break;
    case JOB_FIT:
        job_fit(request, result);
        break;
    case JOB_SYNC_TIMES:
        job_sync_times(request, result);
        break;
    case JOB_IMPORT_TIMES:
        result->status = job_import_times(request, result);
        break;
    case JOB_EXPORT_TIMES:
        result->status = job_export_times(request, result);
        break;
    case JOB_STATISTICS:
        job_statistics(request, result);
        break;
    case JOB_SAVE_GAME:
        result->status = job_save_game(&request->record, request->tab, &result->error);
        break;
    case JOB_SAVE_SETTINGS:
        result->status = job_save_settings(&request->settings, result);
        break;
    case JOB_SAVE_DICTIONARY:
        result->status = job_save_dictionary(request->stored.id, &request->stored.changes, result);
        break;
    case JOB_SAVE_PICTURE:
        result->status = job_save_picture(request, result);
        break;
    case JOB_SAVE_DOCUMENT:
        result->status = job_save_document(request, result);
        break;
    case JOB_CROSSES:
        result->status = job_crosses(request, link, result);
        break;
    case JOB_DRILL:
        result->status = job_drill(request, link, result);
        break;
    case JOB_COACH:
    case JOB_COACH_SESSION:
        result->status = job_coach(request, link, result);
        break;
    default:
        result->status = job_solve(request, link, result);
        break;
    }
}

job_result job_failure(job_kind kind, uint64_t id, const char *cause) {
    job_result result = {.kind = kind, .id = id, .ended = true};
    result.status = error_set(&result.error, RUBIK_SYSTEM_ERROR, "%s", cause);
    result.load.settings = settings_initial();
    return result;
}
