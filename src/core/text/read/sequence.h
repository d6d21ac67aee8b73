/* A sequence of moves, with its brackets expanded.
 *
 *   sequence = { move | group | "." | "," | list number | length mark }
 *   group    = ( "(" sequence ")" | "[" sequence ( "," | ":" ) sequence "]" ) [ repeat ]
 *   repeat   = suffix | "*" number | "x" space number */
#ifndef CORE_TEXT_READ_SEQUENCE_H
#define CORE_TEXT_READ_SEQUENCE_H

#include "core/base/cursor.h"
#include "core/cube/move_list.h"

/* Appends the moves. Those from `first` on count towards the limit. After a refusal the list may
 * have grown. */
rubik_status read_sequence(text_cursor text, int size, move_list *moves, size_t first,
                           rubik_error *error);

#endif
