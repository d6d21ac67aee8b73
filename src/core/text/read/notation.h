/* Reads moves in WCA or SiGN notation, and expands their brackets.
 *
 *   line     = [ list number ] [ name ] sequence [ length mark ]
 *   sequence = { move | group | "^" group | "." | "," }
 *   group    = ( "(" sequence ")" | "[" sequence ( "," | ":" ) sequence "]" ) [ repeat ]
 *   repeat   = suffix | ( "*" | "^" ) number | "x" space number */
#ifndef CORE_TEXT_READ_NOTATION_H
#define CORE_TEXT_READ_NOTATION_H

#include "core/text/reading.h"

enum { NOTATION_MAX_MOVES = 1000000, NOTATION_MAX_DEPTH = 64 };

typedef struct {
    int size;
    bool niss;     /* round brackets hold moves on the inverse, as ^( ) always does */
    bool no_names; /* a name or a heading is refused */
} notation_options;

/* What stood on a line besides its moves. */
typedef struct {
    text_cursor heading, comment;
    size_t end;             /* how many moves there were, once it was read */
    size_t items;           /* moves and groups outside any bracket */
    bool starts_with_group; /* that also ends on this line */
} notation_line;

/* All zeros is an empty one. Its cursors are into the text. */
typedef struct {
    move_list inverse;    /* the moves on the inverse, in the order in which they were written */
    notation_line *lines; /* there are none for a single line of nothing but moves */
    size_t line_count, line_capacity;
    size_t numbered_lines;
} notation_extras;

/* Appends to the reading's moves, which count towards the limit, and adds to its notes. After a
 * refusal they may have grown. */
rubik_status notation_read(text_cursor text, notation_options options, cube_reading *reading,
                           notation_extras *extras, rubik_error *error);

void notation_extras_free(notation_extras *extras);

#endif
