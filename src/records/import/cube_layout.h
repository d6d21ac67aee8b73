/* Looks at the start of a file of cubes to learn which lines belong together. A call that takes the
 * lines leaves them at their start, and uncommitted. */
#ifndef RECORDS_IMPORT_CUBE_LAYOUT_H
#define RECORDS_IMPORT_CUBE_LAYOUT_H

#include "records/import/line_reader.h"

/* Whether the line is moves or a state, even an impossible one. */
bool cube_layout_is_cube(text_cursor line);

typedef struct {
    uint32_t state_lines; /* if the file is one state over several lines, how many; or 0 */
    bool state_blocks;    /* it starts with such a state and an empty line, but has more */
    bool resembles_state; /* the lines are moves, but would be one state if they were legal */
} state_layout;

state_layout cube_layout_of_states(line_reader *lines);

/* The lines that hold moves, and those of them that end in a // comment. */
typedef struct {
    size_t lines, commented;
} comment_count;

void cube_layout_count_line(comment_count *count, text_cursor line);
comment_count cube_layout_count_start(line_reader *lines);

/* Saved reconstructions have a comment after most of their lines. */
bool cube_layout_is_reconstructions(comment_count count);

#endif
