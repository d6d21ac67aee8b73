/* A date as timers and spreadsheets write it: "2024-12-24 00:18:10 UTC", "Mar 14, 2024 9:05 AM". */
#ifndef RECORDS_IMPORT_WRITTEN_DATE_H
#define RECORDS_IMPORT_WRITTEN_DATE_H

#include "core/base/cursor.h"

typedef enum {
    DATE_UNREAD = 1 << 0,      /* there is one, in a form that is not known */
    DATE_IS_LOCAL = 1 << 1,    /* it names no time zone, so the user's was taken */
    DATE_IS_DAY = 1 << 2,      /* it has no time of day */
    DATE_DAY_FIRST = 1 << 3,   /* 14/03/2024. With 01/02/2024, both are set */
    DATE_MONTH_FIRST = 1 << 4, /* 03/14/2024 */
    DATE_AMBIGUOUS = DATE_DAY_FIRST | DATE_MONTH_FIRST
} date_trait;

/* All zeros is no date. */
typedef struct {
    int64_t seconds;     /* since 1970; if it is ambiguous, with the day first */
    int64_t month_first; /* the other reading */
    int32_t zone;        /* of a local one: seconds east of UTC */
    uint8_t traits;      /* each a date_trait */
} written_date;

/* Reads a day, perhaps with a time and a zone. An empty text is no date. */
written_date written_date_read(text_cursor text);

/* For a field that is known to be a date, which may also be Unix time. */
written_date written_date_of_field(text_cursor text);

/* A spreadsheet's own form of a date: 45717.5 is noon on 2025-03-01. */
written_date written_date_of_day_count(text_cursor text);

/* Takes seconds or milliseconds since 1970. */
written_date written_date_of_unix(double number);

/* Whether the text is a time of day, such as "9:05" or "10:15:00 PM". */
bool written_date_is_clock(text_cursor text);

#endif
