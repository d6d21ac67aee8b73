/* PLACEHOLDER */
#include "viewer/app/jobs/run.h"

rubik_status job_crosses(const job_request *request, const job_link *link, job_result *result) {
    (void)request;
    (void)link;
    return error_set(&result->error, RUBIK_BAD_ARGUMENT, "PLACEHOLDER");
}

rubik_status job_import_times(const job_request *request, job_result *result) {
    (void)request;
    return error_set(&result->error, RUBIK_BAD_ARGUMENT, "PLACEHOLDER");
}

rubik_status job_export_times(const job_request *request, job_result *result) {
    (void)request;
    return error_set(&result->error, RUBIK_BAD_ARGUMENT, "PLACEHOLDER");
}
