/* Choosing files in the desktop's own dialog. */
#ifndef VIEWER_SYSTEM_FILE_CHOOSER_H
#define VIEWER_SYSTEM_FILE_CHOOSER_H

#include <rubik/rubik.h>
#include <stdatomic.h>

/* `path` lasts only for the call. It is the system's bytes, which need not be UTF-8. */
typedef void file_chooser_visitor(void *context, const char *path);

/* Waits for the dialog, so it belongs on a worker thread, and then calls `visit` for each file.
 * RUBIK_CANCELLED if the user chose none, or within a moment of another thread setting `cancel`,
 * which closes the dialog. Any other error has words for the user. */
rubik_status file_chooser_pick(bool only_photos, const atomic_bool *cancel,
                               file_chooser_visitor *visit, void *context, rubik_error *error);

#endif
