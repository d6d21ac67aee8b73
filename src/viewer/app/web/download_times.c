/* A phone cannot run rubik-cli, so the page exports the solve times itself. */
#include "records/import/times_export.h"
#include "records/times/log.h"
#include "viewer/app/web/host.h"

#include <stdlib.h>

static rubik_status export_times(times_database *database, text_buffer *json, rubik_error *error) {
    char *path = NULL;
    rubik_status status = times_log_path(&path, error);
    if (status == RUBIK_OK) {
        status = times_log_read(path, &(times_log_position){0}, database, error);
    }
    free(path);
    if (status != RUBIK_OK) {
        return status;
    }
    FILE *stream = open_memstream(&json->bytes, &json->length);
    if (stream == NULL) {
        return error_no_memory(error);
    }
    status = times_export(database, NULL, stream, error);
    const bool is_whole = !ferror(stream);
    return fclose(stream) == 0 && is_whole ? status : error_no_memory(error);
}

HOST_CALLS(void page_download_times(app_state *app)) {
    times_database *database = times_database_create();
    text_buffer json = {0};
    rubik_error error;
    app_event told = {EVENT_NOTICE,
                      .notice = {NOTICE_PLAIN, "rubik-times.json is in your downloads. csTimer and "
                                               "rubik-cli can import it."}};
    short_text problem;
    if ((database != NULL ? export_times(database, &json, &error) : error_no_memory(&error)) ==
        RUBIK_OK) {
        host_download("rubik-times.json", "application/json", &json);
    } else {
        problem = notice_of_error("The times were not downloaded", &error);
        told.notice.kind = NOTICE_PROBLEM;
        told.notice.text = problem.text;
    }
    app_handle(app, &told);
    text_buffer_free(&json);
    times_database_destroy(database);
}
