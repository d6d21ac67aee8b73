/* Searching, scrambling and building tables. These jobs are long, so they report as they go and can
 * be cancelled. */
#ifndef VIEWER_APP_JOBS_SOLVER_JOBS_H
#define VIEWER_APP_JOBS_SOLVER_JOBS_H

#include "viewer/game/jobs.h"

/* A job's link to whatever runs it. */
typedef struct {
    rubik_solver *solver;
    void *context;
    bool (*is_wanted)(void *context, uint64_t id);
    void (*report)(void *context, const job_result *result); /* one that owns no memory */
} job_link;

/* For a job that is for the solver. It fills `result` in, but for its kind and id. */
void solver_jobs_run(const job_request *request, const job_link *link, job_result *result);

#endif
