/* Learns from the start of a file of cubes which lines belong together, and which are names. */
#ifndef RECORDS_IMPORT_CUBE_LAYOUT_H
#define RECORDS_IMPORT_CUBE_LAYOUT_H

#include "core/text/read/stickers.h"
#include "records/import/sheet.h"

/* Whether the line is moves or a state, even an impossible one, with no name. */
bool cube_layout_is_cube(text_cursor line);

/* Whether a pipe's first line is a cube, or a failed attempt at one, that needs no more lines. */
bool cube_layout_stands_alone(text_cursor line);

/* Whether a block comment is open at the end of the line, given whether one was at its start. */
bool cube_layout_ends_in_comment(text_cursor line, bool open);

/* The lines that hold moves, and those of them that end in a // comment. */
typedef struct {
    size_t lines, commented;
} comment_count;

void cube_layout_count_line(comment_count *count, text_cursor line);

/* Saved reconstructions have a comment after most of their lines. */
bool cube_layout_is_reconstructions(comment_count count);

typedef struct {
    uint32_t state_lines; /* if the file is one state over several lines, how many; or 0 */
    bool state_blocks;    /* it starts with such a state and an empty line, but has more */
    bool resembles_state; /* the lines are moves, but would be one state if they were legal */
    sheet_layout sheet;
    comment_count comments;
    size_t scramble_headings;
} cube_layout;

/* All zeros is a new one. */
typedef struct {
    cube_layout found;
    uint32_t lines;
    bool in_comment;

    /* The lines as one state, for as long as they may be one. */
    bool is_no_state;
    text_buffer joined;
    size_t filled_lines, symbols, faces;
    bool is_net, has_uneven_lines;
    bool holds_cube;          /* one of them is a whole state, if perhaps a wrong one */
    bool starts_as_big_state; /* the first of them are about one, whatever follows */

    bool is_no_sheet;
    sheet_survey sheet;
} layout_survey;

/* Takes the file's lines in order, and says whether more could change how it is read. */
bool layout_survey_add(layout_survey *survey, text_cursor line);

/* Also frees the survey. False if memory ran out. */
bool layout_survey_finish(layout_survey *survey, cube_layout *layout);

#endif
