/* A file that is locked against other processes and other threads for as long as it is open. The
 * lock ends with its holder, even a killed one. */
#ifndef CORE_PLATFORM_LOCKED_FILE_H
#define CORE_PLATFORM_LOCKED_FILE_H

#include "core/platform/files.h"

typedef struct locked_file locked_file;

/* Opens a log: a text file that only grows. Reading it and then appending is one step. It waits for
 * the lock, so close it soon. Readers share the lock, and need no right to write.
 * LOCKED_FILE_APPEND makes a missing file, but not its folder. */
typedef enum { LOCKED_FILE_READ, LOCKED_FILE_APPEND } locked_file_mode;
int locked_file_open(const char *path, locked_file_mode mode, locked_file **file);

/* Takes a lock file, which holds no data and is removed when it is closed. EWOULDBLOCK if it is
 * held. To wait, sleep and try again: such a wait can be cancelled. */
int locked_file_try(const char *path, locked_file **file);

/* Adds whole lines and syncs them; on failure, adds nothing. If a crash left the last line
 * unfinished, it is ended first, so that it damages no other. */
int locked_file_append(locked_file *file, const void *lines, size_t size);

/* Accepts NULL, which is what a failed open leaves in `file`. */
void locked_file_close(locked_file *file);

#endif
