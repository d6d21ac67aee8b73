/* The cubes in a file or a paste, one at a time: lines, blocks, one state over several lines, or
 * the scrambles of a timer's export. Only a JSON export is held whole. */
#ifndef RECORDS_IMPORT_CUBE_SOURCE_H
#define RECORDS_IMPORT_CUBE_SOURCE_H

#include "core/text/reader.h"
#include "records/import/line_reader.h"

typedef enum {
    SOURCE_LINES,  /* a cube on each line, with a note if they look like reconstructions */
    SOURCE_BLOCKS, /* a cube in each run of lines */
    SOURCE_DETECT, /* blocks if the lines mostly end in // comments, or else lines */
    SOURCE_WHOLE,  /* a paste: one cube, unless it is a timer's export */
    SOURCE_SINGLE  /* an argument: one cube, whatever it looks like */
} source_layout;

typedef struct {
    int size; /* of the cube that moves are for, and of the solves to take from an export */
    source_layout layout;
    /* If not NULL, a legal cube on which each text's moves are made, and which gives the size. */
    const rubik_cube *from;
    /* If not NULL, called before each read of a file, which may wait: the time to flush output. */
    void (*before_reading)(void *context);
    void *context;
} source_options;

typedef struct cube_source cube_source;

/* Takes the lines over, even if it fails. A message does not name the file. */
rubik_status cube_source_open(line_reader lines, source_options options, cube_source **source,
                              rubik_error *error);
void cube_source_close(cube_source *source);

/* Its pointers hold until the next call on the source. */
typedef struct {
    rubik_status status;  /* if not RUBIK_OK, only `error` and `line` are set */
    rubik_error error;    /* its place is in the whole file */
    uint32_t line;        /* where the cube starts; 0 in a JSON export */
    cube_reading reading; /* the source's own */
    rubik_cube result;    /* the cube once the moves are made */
    const char *text;     /* the cube as it was written, with no NUL at its end */
    size_t length;
} source_cube;

/* The next cube or refusal, or NULL at the end. The cubes after a refused one can still be had. */
const source_cube *cube_source_next(cube_source *source);

/* What the user should know about how the file was read, once it has been: "took 225 3x3 solves,
 * and left out 91 of other puzzles". One line, or an empty text. */
const char *cube_source_note(cube_source *source);

#endif
