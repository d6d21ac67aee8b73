/* Atomic writes: a kill or a full disk at any moment leaves the old file or the new one. The bytes
 * go to a hidden temporary file beside it, the draft, which is synced and then renamed.
 *
 * The folder must exist. A symbolic link is followed, even to a file that is not there yet, and
 * permissions are kept. A device or a pipe is simply written to. Starting a write removes the stale
 * drafts in its folder. */
#ifndef CORE_PLATFORM_FILE_WRITER_H
#define CORE_PLATFORM_FILE_WRITER_H

#include "core/platform/files.h"

int file_writer_replace(const char *path, const void *data, size_t size);

/* For writing a file in pieces. A writer ends with either commit or abandon, which both free it. */
typedef struct file_writer file_writer;
int file_writer_open(const char *path, file_writer **writer);

/* After a failure, later appends and the commit fail likewise. */
int file_writer_append(file_writer *writer, const void *data, size_t size);

/* Without `sync` it does not wait for the disk, so a power cut may damage the file. That suits one
 * that has a checksum and can be made again. */
int file_writer_commit(file_writer *writer, bool sync);

/* Accepts NULL. */
void file_writer_abandon(file_writer *writer);

/* Removes the drafts of writers that were killed, and leaves those of live ones. */
void file_writer_remove_stale(const char *folder);

#endif
