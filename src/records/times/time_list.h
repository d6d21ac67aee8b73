/* Solves as lines of csTimer's time list, which people can read and an import takes. */
#ifndef RECORDS_TIMES_TIME_LIST_H
#define RECORDS_TIMES_TIME_LIST_H

#include "core/base/text_buffer.h"
#include "records/times/database.h"

/* Adds "3. 14.205+[comment]   R U F   @2025-03-01 10:00:00 UTC" after a line break. It is safe to
 * print if `comment` is, which may be empty. */
void time_list_add(text_buffer *text, size_t number, const solve_record *solve,
                   const char *comment);

#endif
