/* What each job does. It may run on any thread, and fills in its result but for the kind and id. */
#ifndef VIEWER_APP_JOBS_RUN_H
#define VIEWER_APP_JOBS_RUN_H

#include "viewer/game/jobs.h"

/* How many cubes back the saved game goes, so that years of play do not slow every start. */
enum { SAVED_CUBES = 1000 };

/* A job's link to whatever runs it. Only the solver's jobs use it: they are long, so they report as
 * they go and can be cancelled. The others always run to their end. */
typedef struct {
    rubik_solver *solver;
    void *context;
    bool (*is_wanted)(void *context, uint64_t id);
    void (*report)(void *context, const job_result *result); /* one that owns no memory */
} job_link;

/* For every kind but JOB_READ_CLIPBOARD, which is the shell's. */
void job_run(job_request *request, const job_link *link, job_result *result);

/* The work of each kind, from the files beside this one. */
void job_load(bool read_only, bool with_game, job_result *result);
rubik_status job_save_game(game_record *record, rubik_error *error);
rubik_status job_save_settings(const settings_edit *edit, job_result *result);
rubik_status job_save_picture(const job_request *request, job_result *result);
void job_read_cubes(const job_request *request, job_result *result);
void job_sync_times(const job_request *request, job_result *result);
void job_statistics(const job_request *request, job_result *result);
rubik_status job_solve(const job_request *request, const job_link *link, job_result *result);

#endif
