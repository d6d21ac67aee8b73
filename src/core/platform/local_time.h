/* The user's time zone. */
#ifndef CORE_PLATFORM_LOCAL_TIME_H
#define CORE_PLATFORM_LOCAL_TIME_H

#include "core/base/text_buffer.h"

/* Seconds since 1970 as "2025-03-01 11:00". It is empty for a year that the system cannot name. */
short_text local_time_text(int64_t date);

#endif
