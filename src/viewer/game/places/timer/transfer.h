/* Importing and exporting times, each by a job. */
#ifndef VIEWER_GAME_PLACES_TIMER_TRANSFER_H
#define VIEWER_GAME_PLACES_TIMER_TRANSFER_H

#include "viewer/game/services.h"

typedef struct {
    safe_text name;
    text_buffer text;
} waiting_file;

/* All zeros is an idle one. */
typedef struct {
    waiting_file *files; /* the first is being imported, and has given its text to the job */
    size_t count, capacity;
    uint64_t first_imported; /* a solve whose session is to be shown once it has been read, or 0 */
    waiting_file offered;    /* the last export that was opened elsewhere, for its scrambles */
} times_transfer;

void transfer_free(times_transfer *transfer);

/* Takes the text over. Files that are dropped together are imported one after the other. */
void transfer_import(times_transfer *transfer, game_services *services, const char *name,
                     text_buffer *text);

/* The subject of a COMMAND_OPEN_TIMER that also imports the export on offer. */
enum { OPEN_TO_IMPORT = 1 };

/* Takes the text of a result that has an export. */
void transfer_keep_offered(times_transfer *transfer, job_result *result);
/* Gives a notice the button that imports it. */
void transfer_add_offer(game_notice *notice);

/* For the result of a JOB_IMPORT_TIMES. */
void transfer_receive(times_transfer *transfer, game_services *services, const job_result *result);

/* The session with this key, or with NULL all. What the log has refused is exported too. */
void transfer_export(game_services *services, const char *key, const times_changes *unsaved);

#endif
