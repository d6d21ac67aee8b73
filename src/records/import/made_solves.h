/* Solves with the moves that were made in them, for reviewing: those that a timer has recorded, and
 * reconstructions. */
#ifndef RECORDS_IMPORT_MADE_SOLVES_H
#define RECORDS_IMPORT_MADE_SOLVES_H

#include "records/import/line_reader.h"
#include "records/times/solve.h"

/* The moves with their times, such as "R@0 U'@210". They are empty if the solve has none, or is not
 * of a 3x3. `puzzle` is that of its session. */
text_cursor made_solves_timed_moves(const solve_record *solve, const char *puzzle);

/* Whether a whole file's text holds reconstructions, and not a timer's times. */
bool made_solves_are_written(text_cursor file);

/* `text` holds only during the call. Return false to hear no more. */
typedef bool written_solve_callback(void *context, const char *text, uint32_t line);

/* Calls `each` for every run of lines, or for every line if they are links. */
rubik_status made_solves_read_written(text_cursor file, written_solve_callback *each, void *context,
                                      rubik_error *error);

#endif
