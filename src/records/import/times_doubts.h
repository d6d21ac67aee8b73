/* Settles what a single row leaves open, by the rest of its file: seconds or milliseconds, a time
 * or a time of day, the day or the month first. Each choice gets a note. */
#ifndef RECORDS_IMPORT_TIMES_DOUBTS_H
#define RECORDS_IMPORT_TIMES_DOUBTS_H

#include "records/import/times_file.h"

/* Is told of each row that is left out. */
typedef struct {
    void (*damaged)(void *context, const rubik_error *error);
    void *context;
} times_listener;

/* The solves are still in the file's order. One that the others do not explain is taken out. If
 * nothing explains any of them, the file is refused. */
rubik_status times_doubts_settle(times_file *file, times_listener listener, rubik_error *error);

#endif
