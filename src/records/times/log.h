/* The file of solve times: a log of changes that is only ever appended to, under a lock, so that
 * a kill or a second window loses nothing. docs/times.md describes it. */
#ifndef RECORDS_TIMES_LOG_H
#define RECORDS_TIMES_LOG_H

#include "core/base/text_buffer.h"
#include "records/times/database.h"

/* How far a log has been read. All zeros is its start. */
typedef struct {
    uint64_t offset;
    uint32_t lines;
    uint32_t damaged_count; /* lines that could not be read; they stay in the file */
    uint32_t first_damaged; /* the number of the first */
    times_changes *changes; /* if not NULL, it gets each one that is read */
} times_log_position;

/* The user's log, in memory that the caller frees. Nothing is created. */
rubik_status times_log_path(char **path, rubik_error *error);

/* Applies the changes after `position` to the database, and moves it on: call it again to see what
 * other processes have added. A missing file is an empty log. One from a newer version, or that
 * is no log, is refused. */
rubik_status times_log_read(const char *path, times_log_position *position,
                            times_database *database, rubik_error *error);

/* When it returns RUBIK_OK the changes are on the disk; otherwise none of them is in the file.
 * It makes the file and its folders, and waits for the lock and the disk. `seen`, which may be
 * NULL, is an offset: if the log ended there, it moves on to the new end. A log keeps its
 * version until a change needs a later one. */
rubik_status times_log_append(const char *path, const times_change *changes, size_t count,
                              uint64_t *seen, rubik_error *error);

/* For more changes than are worth listing. All zeros is an empty one; its owner frees `text`. */
typedef struct {
    text_buffer text; /* a log that has only these changes */
    int version;      /* of the format, that they need */
} times_log_batch;

/* False if there is no memory, which the append then reports as well. */
bool times_log_batch_add(times_log_batch *batch, const times_change *change);
rubik_status times_log_append_batch(const char *path, const times_log_batch *batch, uint64_t *seen,
                                    rubik_error *error);

/* What times_log_read does with the bytes that follow `position`. A last line with no end is left
 * for later. */
rubik_status times_log_parse(const char *bytes, size_t length, times_log_position *position,
                             times_database *database, rubik_error *error);

#endif
