/* Paths, folders, and reading files. Throughout this layer, a function that can fail returns 0 or
 * an errno value, and every function may be called from any thread. On Windows, paths are UTF-8. */
#ifndef CORE_PLATFORM_FILES_H
#define CORE_PLATFORM_FILES_H

#include "core/base/text_buffer.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FILES_PATH_SIZE = 4096 };

typedef enum { FILES_CONFIG, FILES_DATA, FILES_STATE, FILES_CACHE } files_purpose;

/* Rubik's folder, such as ~/.cache/rubik or %LOCALAPPDATA%\rubik\cache. It is not made. ENOENT if
 * the user has none, as when neither the XDG variable nor HOME is an absolute path. On failure
 * `path` is empty. */
int files_folder(files_purpose purpose, char path[FILES_PATH_SIZE]);

/* folder/name. `path` may be `folder`. On failure it is empty. */
int files_join(const char *folder, const char *name, char path[FILES_PATH_SIZE]);

/* The folder that holds `path`: "." for a bare name. */
int files_parent(const char *path, char folder[FILES_PATH_SIZE]);

/* What follows the last folder in `path`, which is nothing if it ends in one. */
const char *files_name(const char *path);

/* Whether it starts at a root, such as / or C:\, or with ./ or ../. */
bool files_is_anchored(const char *path);

/* Where the symbolic links that start at `path` end, whether a file is there or not. It is `path`
 * itself if that is no link. */
int files_follow_links(const char *path, char target[FILES_PATH_SIZE]);

/* Makes the folder and its missing parents, for the user alone. */
int files_make_folder(const char *folder);

bool files_exists(const char *path);

/* EISDIR for a folder. */
int files_size(const char *path, uint64_t *size);

/* A file that is gone already counts as removed. */
int files_remove(const char *path);

/* Calls `visit` for each regular file, by order of name. It may remove the file. A folder that
 * does not exist is empty. */
typedef void files_visitor(void *context, const char *name, uint64_t size);
int files_list(const char *folder, files_visitor *visit, void *context);

/* EFBIG if there are more than `limit` bytes. `content` starts afresh, and has bytes unless it
 * fails. Pipes are read to their end, and one that nobody writes to is empty. */
int files_read(const char *path, size_t limit, text_buffer *content);

/* Exactly `size` bytes from `offset` on, or EIO if the file ends before that. */
int files_read_part(const char *path, uint64_t offset, void *data, size_t size);

/* Renames a file to the first free one of PATH.LABEL, PATH.LABEL-2 and so on, and puts that in
 * `new_path`. The label says why, as "damaged" does. A symbolic link stays, and the file that it
 * leads to is renamed. */
int files_set_aside(const char *path, const char *label, char new_path[FILES_PATH_SIZE]);

/* An errno value in words. Unlike strerror, it is safe on any thread. */
short_text files_explain(int error);

#endif
