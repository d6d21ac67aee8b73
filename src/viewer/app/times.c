/* The timer's way to the log of solve times. */
#include "viewer/app/app.h"

#include <stdlib.h>

rubik_status times_read_new(void *context, times_book *book, rubik_error *error) {
    app_state *app = context;
    char *path = NULL;
    if (times_log_path(&path, NULL) != RUBIK_OK) {
        return RUBIK_OK; /* nothing is there to read, and the first save says why */
    }
    times_log_position *position = &app->times_read;
    const bool was_whole = position->damaged_count == 0;
    const rubik_status status = times_log_read(path, position, book, error);
    if (was_whole && position->damaged_count > 0) {
        notify(app->game, NOTICE_PROBLEM,
               "%s: line %u cannot be read, and is passed over. The other times are safe.", path,
               position->first_damaged);
    }
    free(path);
    return status;
}

rubik_status times_save(void *context, const times_change *changes, size_t count,
                        rubik_error *error) {
    (void)context;
    char *path = NULL;
    rubik_error cause;
    const rubik_status status =
        times_log_path(&path, &cause) == RUBIK_OK
            ? times_log_append(path, changes, count, error)
            : error_set(error, RUBIK_SYSTEM_ERROR, "cannot save: %.200s", cause.message);
    free(path);
    return status;
}
