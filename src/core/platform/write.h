/* Replacing a file so that a kill or a full disk at any moment leaves the old one or the new one:
 * the bytes go to a hidden draft beside it, which is synced and then renamed.
 *
 * The folder must exist. A symbolic link is followed and permissions are kept. A device or a pipe
 * is simply written to. Starting a write clears the litter in its folder. */
#ifndef CORE_PLATFORM_WRITE_H
#define CORE_PLATFORM_WRITE_H

#include "core/platform/folders.h"

#include <stddef.h>

int files_write(const char *path, const void *data, size_t size);

/* The same in pieces. A writer ends with either commit or abandon, which both free it. */
typedef struct files_writer files_writer;
int files_writer_open(const char *path, files_writer **writer);

/* After a failure, later appends and the commit fail likewise. */
int files_writer_append(files_writer *writer, const void *data, size_t size);
int files_writer_commit(files_writer *writer);

/* Does not wait for the disk, so a power cut may spoil the file. For what has a checksum and can be
 * made again. */
int files_writer_commit_unsynced(files_writer *writer);

/* Accepts NULL. */
void files_writer_abandon(files_writer *writer);

/* Removes the drafts of writers that were killed, and leaves those of live ones. */
void files_clear_litter(const char *folder);

/* Renames a file to the first free one of PATH.LABEL, PATH.LABEL-2 and so on, and puts that in
 * `new_path`. The label says why, as "damaged" does. */
int files_set_aside(const char *path, const char *label, char new_path[FILES_PATH_SIZE]);

#endif
