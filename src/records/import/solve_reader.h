/* The solves in a timer's export, whichever format it has. Files of cubes and imports of times are
 * both read through this. Each format is a file in formats/ and a row of FORMATS. */
#ifndef RECORDS_IMPORT_SOLVE_READER_H
#define RECORDS_IMPORT_SOLVE_READER_H

#include "records/import/imported_solve.h"
#include "records/import/line_reader.h"

typedef struct {
    /* Whether this line shows that the file is of this format. */
    bool (*recognises)(text_cursor line);
    bool may_have_heading; /* otherwise only the first line that is not empty is asked about */

    size_t state_size; /* of the `state` that the calls below are given, which starts as zeros */
    /* For a format that is read whole. If it is NULL, the lines are streamed. */
    rubik_status (*load)(void *state, line_reader *lines, rubik_error *error);
    /* Calls imported_solve_start and fills in the next solve, damaged or not. False at the end. */
    bool (*next)(void *state, line_reader *lines, imported_solve *solve);
    /* Frees what the state holds. It may be NULL. */
    void (*close)(void *state);
} solve_format;

/* All zeros is a closed one. */
typedef struct {
    const solve_format *format; /* NULL if the file is no export */
    void *state;
    line_reader *lines;
    imported_solve solve;
} solve_reader;

/* Finds the format of newly opened lines. If they have none, that is no error, and they can still
 * be read from their start. Close the reader even if this fails. */
rubik_status solve_reader_open(solve_reader *reader, line_reader *lines, rubik_error *error);

/* Refuses a file that had to be an export and is not, and names the formats. */
rubik_status solve_reader_refuse(rubik_error *error);

/* The next solve, which may be a damaged one. NULL at the end, or if the lines have failed. */
const imported_solve *solve_reader_next(solve_reader *reader);

void solve_reader_close(solve_reader *reader);

#endif
