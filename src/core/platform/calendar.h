/* Dates as text. */
#ifndef CORE_PLATFORM_CALENDAR_H
#define CORE_PLATFORM_CALENDAR_H

#include "core/base/text_buffer.h"

/* Seconds since 1970 as "2025-03-01 10:00:00 UTC". It is empty for a year that the system cannot
 * name. */
short_text calendar_utc_text(int64_t date);

#endif
