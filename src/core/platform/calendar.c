#include "core/platform/calendar.h"

#include <time.h>

short_text calendar_utc_text(int64_t date) {
    const time_t seconds = (time_t)date;
    struct tm parts;
    short_text words;
    const bool written =
        gmtime_r(&seconds, &parts) != NULL &&
        strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M:%S UTC", &parts) > 0;
    return written ? words : (short_text){""};
}
