#include "viewer/app/desktop/device_jobs.h"

#include "viewer/app/desktop/frame_source.h"
#include "viewer/system/file_chooser.h"

#include <string.h>

enum { FRAME_PATIENCE_MS = 100 }; /* and so the longest that a cancelled job goes on */

void job_watch_camera(const job_link *link, job_result *result) {
    frame_source *source = NULL;
    result->status = frame_source_open(&source, &result->error);
    while (result->status == RUBIK_OK && link->is_wanted(link->context, result->id)) {
        job_result frame = {.kind = result->kind, .id = result->id};
        cube_sighting *seen = &frame.sighting;
        result->status = frame_source_read(source, FRAME_PATIENCE_MS, &seen->image, &result->error);
        if (seen->image.pixels != NULL) {
            result->status = job_find_face(seen, false, &result->error);
            link->report(link->context, &frame);
        }
    }
    frame_source_close(source);
}

static void add_path(void *paths, const char *path) {
    text_buffer_add(paths, path, strlen(path) + 1);
}

void job_choose_files(bool only_photos, const atomic_bool *cancelled, job_result *result) {
    result->status =
        file_chooser_pick(only_photos, cancelled, add_path, &result->text, &result->error);
    if (result->text.failed) {
        text_buffer_free(&result->text);
        result->status = error_no_memory(&result->error);
    }
    if (result->status != RUBIK_OK && result->status != RUBIK_CANCELLED) {
        job_result_add_notice(result, NOTICE_PROBLEM, "%s. Drop the %s on the window instead.",
                              short_text_capital(result->error.message).text,
                              only_photos ? "photos" : "file");
    }
}
