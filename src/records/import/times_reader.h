/* Reads a file of times, in any format that solve_reader knows. */
#ifndef RECORDS_IMPORT_TIMES_READER_H
#define RECORDS_IMPORT_TIMES_READER_H

#include "records/import/line_reader.h"
#include "records/import/times_doubts.h"

/* Reads the solves of every puzzle into an empty `file`, which the caller frees even after a
 * failure, and closes the lines. A session that the file does not name is called `name`, or if that
 * is NULL after the timer. `listener.damaged` may be NULL. */
rubik_status times_reader_read(line_reader lines, const char *name, times_listener listener,
                               times_file *file, rubik_error *error);

/* The same for a path. With a NULL `name`, such a session is called after the file. */
rubik_status times_reader_read_path(const char *path, const char *name, times_listener listener,
                                    times_file *file, rubik_error *error);

#endif
