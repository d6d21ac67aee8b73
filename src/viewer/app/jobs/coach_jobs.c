/* PLACEHOLDER */
#include "viewer/app/jobs/run.h"

rubik_status job_coach(const job_request *request, const job_link *link, job_result *result) {
    (void)request;
    (void)link;
    return error_set(&result->error, RUBIK_BAD_ARGUMENT, "PLACEHOLDER");
}
