/* The layout of a table whose header is missing, or names no time, from what its columns hold. */
#ifndef RECORDS_IMPORT_FORMATS_TABLE_GUESS_H
#define RECORDS_IMPORT_FORMATS_TABLE_GUESS_H

#include "records/import/formats/table_layout.h"

/* Looks ahead through the lines. False if they are no table: a list of times between commas has
 * nothing but times. If there is a header, `header` gets its fields and `header_line` its number.
 */
bool table_guess(line_reader *lines, table_layout *layout, csv_row *header, uint32_t *header_line);

/* Sets `unnamed_penalty`, by the lines that follow the header. */
void table_guess_penalty(line_reader *lines, table_layout *layout, csv_row *row);

#endif
