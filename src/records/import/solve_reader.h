/* The solves in a timer's export, whichever format it has. Files of cubes and imports of times are
 * both read through this. Each format is a file in formats/ and a row of FORMATS. */
#ifndef RECORDS_IMPORT_SOLVE_READER_H
#define RECORDS_IMPORT_SOLVE_READER_H

#include "records/import/imported_solve.h"
#include "records/import/line_reader.h"

#define TIMER_NAMES "csTimer, Cubeast, CubeDesk, CubeTime, NanoTimer, Prisma and Twisty Timer"

/* Where cubes are wanted, a file is an export only if it plainly is one, with scrambles. */
typedef enum { WANT_CUBES, WANT_TIMES } solve_purpose;

/* A call that a format does not need is NULL. */
typedef struct {
    /* Whether this line shows that the file is of this format. */
    bool (*recognises)(text_cursor line, solve_purpose purpose);
    bool may_have_heading; /* otherwise only the first line that is not empty is asked about */
    /* Asked for times, when no line has shown a format. It looks ahead through the lines. */
    bool (*fits)(line_reader *lines);

    size_t state_size;  /* of the `state` that the calls below are given, which starts as zeros */
    bool is_read_whole; /* otherwise the lines are streamed, from their start again after `start` */
    rubik_status (*start)(void *state, line_reader *lines, solve_purpose purpose,
                          rubik_error *error);
    /* Calls imported_solve_start and fills in the next solve, damaged or not. False at the end. */
    bool (*next)(void *state, line_reader *lines, imported_solve *solve);
    /* Adds a line for each thing that the user should know about how the file was read. */
    void (*add_notes)(const void *state, text_buffer *notes);
    void (*close)(void *state);
} solve_format;

/* All zeros is a closed one. */
typedef struct {
    const solve_format *format; /* NULL if the file is no export */
    void *state;
    line_reader *lines;
    imported_solve solve;
} solve_reader;

/* Finds the format of newly opened lines that should hold cubes. If they have none, that is no
 * error, and they can still be read from their start. Close the reader even if this fails. */
rubik_status solve_reader_open(solve_reader *reader, line_reader *lines, rubik_error *error);

/* The same for lines that must hold times, and are refused if they do not. */
rubik_status solve_reader_open_times(solve_reader *reader, line_reader *lines, rubik_error *error);

/* The next solve, which may be a damaged one. NULL at the end, or if the lines have failed. */
const imported_solve *solve_reader_next(solve_reader *reader);

void solve_reader_close(solve_reader *reader);

#endif
