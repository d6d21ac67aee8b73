/* Solves as lines of csTimer's time list, which people can read and an import takes. */
#ifndef RECORDS_TIMES_TIME_LIST_H
#define RECORDS_TIMES_TIME_LIST_H

#include "core/base/text_buffer.h"
#include "records/times/statistics.h"

/* Adds "3. 14.205+[comment]   R U F   @2025-03-01 10:00:00 UTC" after a line break. It is safe to
 * print if `comment` is, which may be empty. */
void time_list_add(text_buffer *text, size_t number, const solve_record *solve,
                   const char *comment);

/* An average as csTimer copies it: "avg of 5: 12.68", and its solves with the dropped ones in
 * brackets. */
void time_list_add_average(text_buffer *text, average_kind kind, times_result result,
                           const solve_record *solves, const bool *is_dropped);

/* In local time, or empty if it has none. */
short_text time_list_date(const solve_record *solve);

#endif
