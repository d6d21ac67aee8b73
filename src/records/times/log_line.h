/* One change as a line of the log: fields between tabs, the last of which is a full stop. A line
 * that was cut short lacks it, and so is never mistaken for another. */
#ifndef RECORDS_TIMES_LOG_LINE_H
#define RECORDS_TIMES_LOG_LINE_H

#include "core/base/cursor.h"
#include "core/base/text_buffer.h"
#include "records/times/database.h"

/* With its line end. */
void log_line_write(const times_change *change, text_buffer *lines);

/* False if the line is damaged, or if `texts`, into which the change points, has failed. */
bool log_line_read(text_cursor line, times_change *change, text_buffer *texts);

#endif
