/* One of the user's stored files. A file that cannot be read is never replaced. */
#ifndef VIEWER_APP_JOBS_USER_FILE_H
#define VIEWER_APP_JOBS_USER_FILE_H

#include "core/platform/files.h"
#include "viewer/game/jobs.h"
#include "viewer/store/format.h"

typedef struct {
    files_purpose purpose;
    const char *name;
    const char *title; /* in messages */
    const char *lock;  /* the name of its lock, if windows merge their changes into it */
    /* Its format. `value` is what the text stands for. */
    format_result (*read)(const text_buffer *text, void *value, rubik_error *error);
    void (*write)(const void *value, text_buffer *text);
} user_file;

/* Returns 0 or an errno value. A file that is not there leaves `content` empty, and is no failure.
 */
int user_file_read_text(const user_file *file, size_t limit, char path[FILES_PATH_SIZE],
                        text_buffer *content);

/* Says whether the file may be replaced. Unless `read_only`, one that is damaged or newer is set
 * aside. Either way the result gets a notice of any fault. */
bool user_file_load(const user_file *file, void *value, bool read_only, job_result *result);

/* A NULL `value` is one that there was no memory for. */
rubik_status user_file_save(const user_file *file, const void *value, rubik_error *error);

/* Under the file's lock: loads it into `value`, has that changed, and saves it. `apply` returns
 * false if there is no memory. */
rubik_status user_file_edit(const user_file *file, void *value,
                            bool (*apply)(const void *edit, void *value), const void *edit,
                            job_result *result);

#endif
