/* The jobs that need the desktop: the camera, and the dialog for choosing photos. */
#ifndef VIEWER_APP_DESKTOP_DEVICE_JOBS_H
#define VIEWER_APP_DESKTOP_DEVICE_JOBS_H

#include "viewer/app/jobs/run.h"

#include <stdatomic.h>

/* Reports each frame with the face in it, for as long as the job is wanted. */
void job_watch_camera(const job_link *link, job_result *result);

void job_choose_files(bool only_photos, const atomic_bool *cancelled, job_result *result);

#endif
