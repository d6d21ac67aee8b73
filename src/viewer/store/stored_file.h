/* One of the user's files: where it is, and whether it is safe to replace. */
#ifndef VIEWER_STORE_STORED_FILE_H
#define VIEWER_STORE_STORED_FILE_H

#include "core/platform/folders.h"
#include "viewer/store/format.h"
#include "viewer/store/store.h"

typedef struct {
    files_purpose purpose;
    const char *name;
    const char *title; /* in messages */

    char path[FILES_PATH_SIZE]; /* empty if there is no folder for it */
    bool replaceable;
    bool failing; /* and the person has been told */
} stored_file;

typedef format_result stored_reader(const char *bytes, size_t length, void *result,
                                    rubik_error *error);

/* True if all of it was read. A damaged or newer file is set aside, unless `read_only`. */
bool stored_file_load(stored_file *file, bool read_only, stored_reader *read, void *result,
                      store_problem *problem);

/* `problem` is left alone unless there is news. */
void stored_file_save(stored_file *file, const text_buffer *text, store_problem *problem);

#endif
