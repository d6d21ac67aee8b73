/* The page's side of jobs: where each runs, and the way back for its results. */
#ifndef VIEWER_APP_WEB_PAGE_JOBS_H
#define VIEWER_APP_WEB_PAGE_JOBS_H

#include "viewer/app/app.h"

/* As app_shell's start_job. */
void page_jobs_start(void *context, job_request *request);

#endif
