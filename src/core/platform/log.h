/* A text file that only grows, shared between processes. It is locked while it is open, so that
 * reading it and then appending is one step. Close it soon. */
#ifndef CORE_PLATFORM_LOG_H
#define CORE_PLATFORM_LOG_H

#include "core/platform/read.h"

#include <stdint.h>

typedef struct files_log files_log;

/* Waits for the lock. FILES_LOG_APPEND makes the file if there is none, but not its folder. */
typedef enum { FILES_LOG_READ, FILES_LOG_APPEND } files_log_mode;
int files_log_open(const char *path, files_log_mode mode, files_log **log);

int files_log_size(const files_log *log, uint64_t *size);

/* The whole file, as files_read gives it. */
int files_log_read(files_log *log, size_t limit, files_content *content);

/* Adds whole lines and syncs them; on failure, adds nothing. If a crash left the last line
 * unfinished, it is ended first, so that it spoils no other. */
int files_log_append(files_log *log, const void *lines, size_t size);

/* Accepts NULL, which is what a failed open leaves in `log`. */
void files_log_close(files_log *log);

#endif
