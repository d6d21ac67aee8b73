/* PLACEHOLDER */
#include "viewer/app/jobs/run.h"

rubik_status job_drill(const job_request *request, const job_link *link, job_result *result) {
    (void)request;
    (void)link;
    return error_set(&result->error, RUBIK_BAD_ARGUMENT, "PLACEHOLDER");
}

rubik_status job_read_sheet(const job_request *request, job_result *result) {
    (void)request;
    return error_set(&result->error, RUBIK_BAD_ARGUMENT, "PLACEHOLDER");
}
