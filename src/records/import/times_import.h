/* Reads the solve times in a timer's export, and adds those that are new to the user's own. */
#ifndef RECORDS_IMPORT_TIMES_IMPORT_H
#define RECORDS_IMPORT_TIMES_IMPORT_H

#include "records/import/line_reader.h"
#include "records/times/database.h"

typedef struct {
    times_database *database; /* with the export's sessions; the caller destroys it */
    size_t solve_count;
    size_t unread_dates;  /* solves that were taken without their dates */
    size_t damaged_count; /* rows that were left out */
} times_import_reading;

/* Is told of each row that is left out. `damaged` may be NULL. */
typedef struct {
    void (*damaged)(void *context, const rubik_error *error);
    void *context;
} times_listener;

/* Reads an export, with the solves of every puzzle, and closes the lines. A format that has no
 * sessions gives one, called `name`. */
rubik_status times_import_read(line_reader lines, const char *name, times_listener listener,
                               times_import_reading *result, rubik_error *error);

/* The same for a file. With a NULL `name`, that session is called after it. */
rubik_status times_import_read_file(const char *path, const char *name, times_listener listener,
                                    times_import_reading *reading, rubik_error *error);

/* Adds the solves that `database` has never had, and gives the changes, for the log. A session
 * joins the one that has some of its solves already; otherwise it is new, under a name that is
 * free. `only` is NULL, or the one session to take, which may then join its namesake. The caller
 * frees `changes`, whose texts are those of the two databases. */
rubik_status times_import(times_database *database, const times_database *imported,
                          const char *only, times_change **changes, size_t *count,
                          rubik_error *error);

#endif
