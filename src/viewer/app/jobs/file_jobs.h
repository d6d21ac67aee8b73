/* Reading and writing the user's files. These jobs wait for the disk and for locks, and always run
 * to their end. A file that cannot be read is never replaced. */
#ifndef VIEWER_APP_JOBS_FILE_JOBS_H
#define VIEWER_APP_JOBS_FILE_JOBS_H

#include "viewer/game/jobs.h"

/* How many cubes back the saved game goes, so that years of play do not slow every start. */
enum { SAVED_CUBES = 1000 };

/* For any job but the solver's and the clipboard's. It
 * fills `result` in, but for its kind and id. */
void file_jobs_run(job_request *request, job_result *result);

#endif
