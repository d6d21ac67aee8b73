#include "core/platform/local_time.h"

#include <time.h>

short_text local_time_text(int64_t date) {
    const time_t seconds = (time_t)date;
    struct tm parts;
    short_text words;
    const bool written = localtime_r(&seconds, &parts) != NULL &&
                         strftime(words.text, sizeof words.text, "%Y-%m-%d %H:%M", &parts) > 0;
    return written ? words : (short_text){""};
}
