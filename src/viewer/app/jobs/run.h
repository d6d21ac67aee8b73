/* What each job does. It may run on any thread, and fills in its result but for the kind and id. */
#ifndef VIEWER_APP_JOBS_RUN_H
#define VIEWER_APP_JOBS_RUN_H

#include "records/times/log.h"
#include "viewer/game/jobs.h"

/* How many cubes back the saved game goes, so that years of play do not slow every start. */
enum { SAVED_CUBES = 1000 };

/* In the folder for data. They have one of their own, so the page need not fetch the times too. */
#define DICTIONARY_FOLDER "learning"

#define SAVE_IS_RETRIED "You can go on playing, and it will be tried again."

/* A job's link to whatever runs it. Only those that may be dropped use it: they are long, so they
 * report as they go and can be cancelled. The others always run to their end. */
typedef struct {
    rubik_solver *solver;
    void *context;
    bool (*is_wanted)(void *context, uint64_t id);
    void (*report)(void *context, const job_result *result); /* and takes over what it owns */
} job_link;

/* For every kind but those that are the shell's: the clipboard, the camera and the chooser. */
void job_run(job_request *request, const job_link *link, job_result *result);

/* The result of a job that could not be run at all. */
job_result job_failure(job_kind kind, uint64_t id, const char *cause);

/* The work of each kind, from the files beside this one. */
void job_load(bool read_only, bool with_game, job_result *result);
rubik_status job_save_game(game_record *record, tab_id tab, rubik_error *error);
rubik_status job_save_settings(const settings_edit *edit, job_result *result);
rubik_status job_save_dictionary(stored_id id, const dictionary *changes, job_result *result);
rubik_status job_save_picture(const job_request *request, job_result *result);
rubik_status job_save_document(const job_request *request, job_result *result);
void job_read_cubes(const job_request *request, job_result *result);
bool job_is_for_photo(const char *path);
void job_read_photo(const char *path, const char *name, job_result *result);
/* Looks for the face in the sighting's picture. A frame that another follows needs one look. */
rubik_status job_find_face(cube_sighting *sighting, bool at_each_size, rubik_error *error);
void job_fit(const job_request *request, job_result *result);
void job_sync_times(const job_request *request, job_result *result);
void job_note_log_read(const char *path, const times_log_position *position, job_result *result);
void job_statistics(const job_request *request, job_result *result);
rubik_status job_import_times(const job_request *request, job_result *result);
rubik_status job_export_times(const job_request *request, job_result *result);
rubik_status job_read_sheet(const job_request *request, job_result *result);
rubik_status job_crosses(const job_request *request, const job_link *link, job_result *result);
rubik_status job_drill(const job_request *request, const job_link *link, job_result *result);
rubik_status job_coach(const job_request *request, const job_link *link, job_result *result);
rubik_status job_solve(const job_request *request, const job_link *link, job_result *result);

#endif
