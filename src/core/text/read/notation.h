/* Reads moves in WCA or SiGN notation, and expands their brackets.
 *
 *   sequence = { move | group | "." | "," | list number | length mark }
 *   group    = ( "(" sequence ")" | "[" sequence ( "," | ":" ) sequence "]" ) [ repeat ]
 *   repeat   = suffix | "*" number | "x" space number */
#ifndef CORE_TEXT_READ_NOTATION_H
#define CORE_TEXT_READ_NOTATION_H

#include "core/base/cursor.h"
#include "core/cube/move.h"

enum { NOTATION_MAX_MOVES = 1000000, NOTATION_MAX_DEPTH = 64 };

/* Appends the moves. Those from `first` on count towards the limit. After a refusal the list may
 * have grown. */
rubik_status notation_read(text_cursor text, int size, move_list *moves, size_t first,
                           rubik_error *error);

#endif
