/* Works out the changes that bring a file's solves into the user's own times. */
#ifndef RECORDS_IMPORT_TIMES_IMPORT_H
#define RECORDS_IMPORT_TIMES_IMPORT_H

#include "records/import/times_file.h"

/* Is given each change, whose texts are borrowed. False if there is no memory. */
typedef struct {
    bool (*take)(void *context, const times_change *change);
    void *context;
} times_sink;

/* A sink that makes the changes in a database, which may be the one that they are for. */
times_sink times_import_into(times_database *database);

typedef struct {
    size_t added;
    uint64_t first_id; /* of those, or with none of the first that is known; or 0 */
    size_t known;      /* the rest; those below are among them */
    size_t deleted;    /* by the user, and they stay so */
    size_t penalties;  /* that the file has changed */
    size_t corrected;  /* times that it has changed */
    size_t completed;  /* that gained phases, moves, a comment or a date */

    short_text first_penalty, first_correction; /* 9.00 to 11.00+ (solve 3 of the file's "Main") */
    size_t session_count;
    short_text sessions; /* that were used: "Main" (40 new), "OH" (0 new) */
} times_import_counts;

/* Gives the changes that add the solves which `database` has never had, and that bring the others
 * up to date. A session joins the one that has most of its solves; otherwise it is new, under a
 * name that is free. That of a directed file joins its namesake. It adds to the file's notes. */
rubik_status times_import(const times_database *database, times_file *file, times_sink sink,
                          times_import_counts *counts, rubik_error *error);

#endif
