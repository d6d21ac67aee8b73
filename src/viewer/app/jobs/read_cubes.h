/* JOB_READ_CUBES: the cubes of a file, a paste or the command line. */
#ifndef VIEWER_APP_JOBS_READ_CUBES_H
#define VIEWER_APP_JOBS_READ_CUBES_H

#include "viewer/game/jobs.h"

/* If there is no cube that can be read, the list is empty and a notice says why. */
void read_cubes_run(const job_request *request, job_result *result);

#endif
