/* The user's files are small, and what is read from them is a web of pointers. So their jobs run
 * in the page, inside a transaction of the browser's storage. */
#ifndef VIEWER_APP_WEB_STORED_JOBS_H
#define VIEWER_APP_WEB_STORED_JOBS_H

#include "viewer/game/jobs.h"

bool stored_jobs_has(job_kind kind);

/* Takes the request over. False if there is no memory. */
bool stored_jobs_start(job_request *request);

#endif
