/* One change as a line of the log. docs/times.md lists the fields. */
#ifndef RECORDS_TIMES_LOG_LINE_H
#define RECORDS_TIMES_LOG_LINE_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"
#include "records/times/database.h"

/* The oldest version of the log that has this change's line. */
int log_line_version(const times_change *change);

void log_line_write(const times_change *change, text_buffer *lines);

/* Reads a line of any version. False if it is damaged, or if `texts`, into which the change points,
 * has failed. */
bool log_line_read(text_cursor line, times_change *change, text_buffer *texts);

#endif
