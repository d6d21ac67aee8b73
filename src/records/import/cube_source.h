/* The cubes in a file or a paste, one at a time: lines, blocks, a sheet of algorithms, one state
 * over several lines, or the scrambles of a timer's export. */
#ifndef RECORDS_IMPORT_CUBE_SOURCE_H
#define RECORDS_IMPORT_CUBE_SOURCE_H

#include "core/text/reader.h"
#include "records/import/cube_lines.h"

typedef struct {
    source_layout layout;
    /* Its size is also that of the solves to take from an export. If it names a kind of input,
     * every line of SOURCE_LINES is one cube, even an empty one. Its `from` is copied. */
    reader_options reader;
    /* If not NULL, called before each read of a file, which may wait: the time to flush output. */
    void (*before_reading)(void *context);
    void *context;
} source_options;

typedef struct cube_source cube_source;

/* Takes the lines over, even if it fails. A message does not name the file. */
rubik_status cube_source_open(line_reader lines, source_options options, cube_source **source,
                              rubik_error *error);
void cube_source_close(cube_source *source);

/* What it points to holds until the next call on the source. */
typedef struct {
    rubik_status status;  /* if not RUBIK_OK, only `error`, `line` and `notes` are set */
    rubik_error error;    /* its place is in the whole file */
    uint32_t line;        /* where the cube starts; 0 in a JSON export */
    text_cursor text;     /* what the reader was given */
    cube_reading reading; /* the source's own */
    int larger_size;      /* of the cube that its moves look like a scramble for, or 0 */
    text_buffer notes;    /* a line for each choice that was made in reading it */
} source_cube;

/* The next cube or refusal, or NULL at the end. The cubes after a refused one can still be had. */
const source_cube *cube_source_next(cube_source *source);

bool cube_source_is_export(const cube_source *source);

/* Whether the next cube may not be written until the last has been answered. */
bool cube_source_is_dialogue(const cube_source *source);

/* Adds a line for each thing that the user should know about how the file was read, once it has
 * been: "took 225 3x3 solves, and left out 91 of other puzzles". */
void cube_source_add_notes(const cube_source *source, text_buffer *notes);

#endif
