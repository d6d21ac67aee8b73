/* A long log of times is read a slice at a time, since the page has only its main thread for it. */
#ifndef VIEWER_APP_WEB_LONG_LOG_H
#define VIEWER_APP_WEB_LONG_LOG_H

#include "records/times/log.h"
#include "viewer/game/jobs.h"

/* All zeros is none. */
typedef struct {
    text_buffer text;
    times_log_position position;
    char *path;
} long_log;

/* Takes a copy of the log, and says whether it has. It leaves to job_run any other job, a log
 * that is short, and one that cannot be read. */
bool long_log_begin(long_log *log, const job_request *request, job_result *result);

/* Reads a slice into the result. False when there is no more, and `log` is then none. */
bool long_log_continue(long_log *log, job_result *result);

#endif
