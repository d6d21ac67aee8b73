/* Cuts a file of cubes into the text of each, as its layout says, and takes their names off. */
#ifndef RECORDS_IMPORT_CUBE_LINES_H
#define RECORDS_IMPORT_CUBE_LINES_H

#include "records/import/cube_layout.h"

typedef enum {
    SOURCE_LINES,  /* a cube on each line, with a note if they look like reconstructions */
    SOURCE_BLOCKS, /* a cube in each run of lines */
    SOURCE_DETECT, /* blocks if the lines mostly end in // comments, or else lines */
    SOURCE_WHOLE,  /* a paste: one cube, unless it is a timer's export or a sheet */
    SOURCE_SINGLE  /* an argument: one cube, whatever it looks like */
} source_layout;

/* Its owner sets the first three fields of one that is all zeros. */
typedef struct {
    line_reader *lines;
    source_layout layout;
    bool is_literal; /* nothing is guessed or skipped: each line is a cube, even an empty one */

    cube_layout found;
    sheet_reader sheet;
    text_buffer joined; /* a cube of several lines */
    text_cursor held;   /* a line that ended a block and is not yet used, if `at` is not NULL */

    /* A pipe that starts with a cube is answered line by line. The survey then only watches, so
     * that a note can tell what a file of the same lines would have been. */
    bool answers_at_once, watches;
    layout_survey survey;

    comment_count comments;
    bool was_numbered, has_wrapped_lines;
    bool speaks_of_inverse; /* in a line that holds no cube */
} cube_lines;

/* Whether the layout depends on lines that have not been seen. Only then may the file be a timer's
 * export. It reads a pipe's first line, and leaves the lines at their start. */
bool cube_lines_must_look(cube_lines *cubes, int size);

/* Looks at the start of the file, if it must, and commits the lines. A failure is left in them. */
void cube_lines_start(cube_lines *cubes, bool looks);

/* Its pointers hold until the next call. */
typedef struct {
    rubik_status status; /* if not RUBIK_OK, only the line is set, and the error */
    uint32_t line;
    text_cursor text;
    const reading_words *name;
} cube_text;

/* False at the end. Adds a line to `notes` for each choice that is new. */
bool cube_lines_next(cube_lines *cubes, cube_text *cube, text_buffer *notes, rubik_error *error);

/* Adds a line for each thing that the user should know, once the lines have ended. */
void cube_lines_add_notes(const cube_lines *cubes, text_buffer *notes);

void cube_lines_free(cube_lines *cubes);

#endif
