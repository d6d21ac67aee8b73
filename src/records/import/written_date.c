#include "records/import/written_date.h"

#include "core/base/array.h"

#include <time.h>

#define LAST_SECOND 253402300799.0 /* of the year 9999; as milliseconds it is in 1978 */

enum { DAY_SECONDS = 86400, DAY_COUNT_OF_1980 = 29221, DAY_COUNT_OF_2100 = 73051 };

typedef struct {
    uint32_t numbers[3]; /* those of the day, as they come */
    size_t digits[3];
    int count;
    uint32_t marks[3]; /* the character after each */
    bool is_spaced;    /* between them */
    uint32_t month;    /* if it is named */
    bool has_clock, has_zone;
    int32_t clock, zone; /* in seconds */
} date_parts;

/* ---- The parts ---- */

static bool take_clock(text_cursor *text, date_parts *parts) {
    uint32_t hour = 0;
    uint32_t minute = 0;
    uint32_t second = 0;
    if (cursor_take_number(text, &hour) == 0 || !cursor_take(text, ':') ||
        cursor_take_number(text, &minute) == 0) {
        return false;
    }
    if (cursor_take(text, ':') && cursor_take_number(text, &second) > 0 && cursor_take(text, '.')) {
        cursor_take_number(text, &(uint32_t){0});
    }
    cursor_skip_spaces(text);
    const bool is_afternoon = cursor_take_word(text, "PM");
    if ((is_afternoon || cursor_take_word(text, "AM")) && hour <= 12) {
        hour = hour % 12 + (is_afternoon ? 12 : 0);
    }
    parts->has_clock = true;
    parts->clock = (int32_t)((hour * 3600 + minute * 60 + second) % (2 * DAY_SECONDS));
    return hour < 24 && minute < 60 && second <= 60;
}

bool written_date_is_clock(text_cursor text) {
    return take_clock(&text, &(date_parts){0}) && cursor_at_end(text);
}

/* "Z", "UTC", "+01:00" or "GMT+0100", if one is next. */
static bool take_zone(text_cursor *text, date_parts *parts) {
    cursor_skip_spaces(text);
    parts->has_zone =
        cursor_take_word(text, "UTC") || cursor_take_word(text, "GMT") || cursor_take(text, 'Z');
    const bool is_west = cursor_take(text, '-');
    if (!is_west && !cursor_take(text, '+')) {
        return true;
    }
    uint32_t hours = 0;
    uint32_t minutes = 0;
    const size_t digits = cursor_take_number(text, &hours);
    if (digits > 2) {
        minutes = hours % 100;
        hours /= 100;
    } else if (cursor_take(text, ':')) {
        cursor_take_number(text, &minutes);
    }
    if (digits == 0 || hours > 14 || minutes >= 60) {
        return false;
    }
    parts->has_zone = true;
    parts->zone = (is_west ? -60 : 60) * (int32_t)(hours * 60 + minutes);
    return true;
}

static bool take_word(text_cursor *text, date_parts *parts) {
    static const char *const months[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    static const char *const fillers[] = {"t",      "at",       "st",      "nd",        "rd",
                                          "th",     "monday",   "tuesday", "wednesday", "thursday",
                                          "friday", "saturday", "sunday"};
    char word[12] = "";
    size_t length = 0;
    while (ascii_is_letter(cursor_peek(*text)) && length < sizeof word - 1) {
        word[length++] = (char)cursor_next(text);
    }
    for (size_t i = 0; length >= 3 && parts->month == 0 && i < COUNT_OF(months); i++) {
        text_cursor month = cursor_of(months[i]);
        if (cursor_take_word(&month, word)) {
            parts->month = (uint32_t)i + 1;
            return true;
        }
    }
    for (size_t i = 0; i < COUNT_OF(fillers); i++) {
        text_cursor filler = cursor_of(fillers[i]);
        if (cursor_take_word(&filler, word) && (length >= 3 || cursor_at_end(filler))) {
            return true;
        }
    }
    return false;
}

static bool take_digits(text_cursor *text, date_parts *parts) {
    text_cursor ahead = *text;
    uint32_t number = 0;
    const size_t digits = cursor_take_number(&ahead, &number);
    if (cursor_peek(ahead) == ':') {
        return !parts->has_clock && take_clock(text, parts) && take_zone(text, parts);
    }
    if (parts->count == (int)COUNT_OF(parts->numbers)) {
        return false;
    }
    parts->marks[parts->count] = cursor_peek(ahead);
    parts->is_spaced |= parts->count > 0 && text->at[-1] == ' ';
    parts->digits[parts->count] = digits;
    parts->numbers[parts->count++] = number;
    *text = ahead;
    return true;
}

static bool read_parts(text_cursor text, date_parts *parts) {
    bool known = true;
    /* JavaScript ends a date with the zone's name, in brackets. */
    while (known && !cursor_at_end(text) && !(parts->has_zone && cursor_peek(text) == '(')) {
        if (ascii_is_digit(cursor_peek(text))) {
            known = take_digits(&text, parts);
        } else if (ascii_is_letter(cursor_peek(text))) {
            known = take_word(&text, parts);
        } else {
            known = cursor_skip_spaces(&text) || cursor_take_word(&text, "年") ||
                    cursor_take_word(&text, "月") || cursor_take_word(&text, "日") ||
                    ascii_index("-/.,", cursor_next(&text)) >= 0;
        }
    }
    /* "13,9.87" and "1. 12.34" are times. */
    const uint32_t mark = parts->marks[0];
    const bool is_even = mark >= 0x80 || (mark == parts->marks[1] && ascii_index("-/.", mark) >= 0);
    return known && (parts->month != 0 ? parts->count == 2
                                       : parts->count == 3 && is_even &&
                                             (!parts->is_spaced || parts->digits[0] == 4 ||
                                              parts->digits[2] == 4));
}

/* ---- The moment ---- */

static uint32_t days_in(uint32_t month, uint32_t year) {
    const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 ? 28U + is_leap : 30 + (month + month / 8) % 2;
}

/* C11 has no timegm. */
static int64_t days_since_1970(uint32_t year, uint32_t month, uint32_t day) {
    int64_t days = day - 1;
    while (--month > 0) {
        days += days_in(month, year);
    }
    return days + (year - 1970) * INT64_C(365) + (year - 1969) / 4 - (year - 1901) / 100 +
           (year - 1601) / 400;
}

/* The user's time zone at a moment, in seconds east. mktime would give the answer at once, but it
 * looks at /etc/localtime on every call, which costs seconds for a million dates. */
static int64_t zone_at(int64_t moment) {
    struct tm local;
    const time_t known = (time_t)(moment > DAY_SECONDS ? moment : DAY_SECONDS);
    if (localtime_r(&known, &local) == NULL) {
        return 0;
    }
    const int64_t days = days_since_1970((uint32_t)local.tm_year + 1900, (uint32_t)local.tm_mon + 1,
                                         (uint32_t)local.tm_mday);
    return ((days * 24 + local.tm_hour) * 60 + local.tm_min) * 60 + local.tm_sec - known;
}

/* 0 if there is no such day. */
static int64_t moment_of(const date_parts *parts, uint32_t year, uint32_t month, uint32_t day,
                         int32_t *zone) {
    if (year < 1970 || year > 9999 || month < 1 || month > 12 || day < 1 ||
        day > days_in(month, year)) {
        return 0;
    }
    const int64_t in_utc = days_since_1970(year, month, day) * DAY_SECONDS + parts->clock;
    const int64_t moment =
        in_utc - (parts->has_zone ? parts->zone : zone_at(in_utc - zone_at(in_utc)));
    if (moment <= 0) {
        return 0;
    }
    *zone = (int32_t)(in_utc - moment);
    return moment;
}

static written_date date_of(const date_parts *parts) {
    const uint32_t *numbers = parts->numbers;
    const int last = parts->count - 1;
    const uint32_t year = numbers[last] + (parts->digits[last] != 2 ? 0
                                           : numbers[last] < 70     ? 2000
                                                                    : 1900);
    const uint32_t month = parts->month != 0 ? parts->month : numbers[1];
    written_date date = {0};
    if (parts->digits[0] == 4) {
        date.seconds = moment_of(parts, numbers[0], month, numbers[last], &date.zone);
        return date;
    }
    date.seconds = moment_of(parts, year, month, numbers[0], &date.zone);
    /* Nobody puts the month first between dots. */
    if (parts->month == 0 && parts->marks[0] != '.' && numbers[0] != month) {
        date.month_first = moment_of(parts, year, numbers[0], numbers[1], &date.zone);
        date.traits = (uint8_t)((date.seconds != 0 ? DATE_DAY_FIRST : 0) |
                                (date.month_first != 0 ? DATE_MONTH_FIRST : 0));
        date.seconds = date.seconds != 0 ? date.seconds : date.month_first;
    }
    return date;
}

written_date written_date_read(text_cursor text) {
    text = cursor_trimmed(text);
    if (cursor_at_end(text) || cursor_is_word(text, "N/A")) { /* csTimer's sign for none */
        return (written_date){0};
    }
    date_parts parts = {0};
    written_date date = read_parts(text, &parts) ? date_of(&parts) : (written_date){0};
    if (date.seconds == 0) {
        return (written_date){.traits = DATE_UNREAD};
    }
    date.traits |= (parts.has_zone ? 0 : DATE_IS_LOCAL) | (parts.has_clock ? 0 : DATE_IS_DAY);
    return date;
}

written_date written_date_of_unix(double number) {
    const double seconds = number > LAST_SECOND ? number / 1000 : number;
    if (seconds < 0 || seconds > LAST_SECOND) {
        return (written_date){.traits = DATE_UNREAD};
    }
    return (written_date){.seconds = (int64_t)seconds};
}

written_date written_date_of_field(text_cursor text) {
    text_cursor rest = text;
    const text_cursor whole = cursor_take_until(&rest, '.');
    uint64_t number = 0;
    /* A shorter number is a spreadsheet's count of days, or no date at all. */
    if (cursor_is_number(whole, 10, INT64_MAX, &number) &&
        (cursor_left(whole) >= 9 || (number == 0 && cursor_at_end(rest)))) {
        return written_date_of_unix((double)number);
    }
    return written_date_read(text);
}

written_date written_date_of_day_count(text_cursor text) {
    uint32_t days = 0;
    double part = 0;
    cursor_take_number(&text, &days);
    const bool has_part = cursor_take(&text, '.') || cursor_take(&text, ',');
    for (double unit = 0.1; has_part && ascii_is_digit(cursor_peek(text)); unit /= 10) {
        part += unit * (cursor_next(&text) - '0');
    }
    if (!cursor_at_end(text) || days < DAY_COUNT_OF_1980 || days > DAY_COUNT_OF_2100) {
        return (written_date){.traits = DATE_UNREAD};
    }
    uint32_t year = 1980;
    uint32_t month = 1;
    for (days -= DAY_COUNT_OF_1980; days >= days_in(month, year); month = month % 12 + 1) {
        days -= days_in(month, year);
        year += month == 12;
    }
    written_date date = {.traits = DATE_IS_LOCAL | (has_part ? 0 : DATE_IS_DAY)};
    const date_parts parts = {.clock = (int32_t)(part * DAY_SECONDS + 0.5)};
    date.seconds = moment_of(&parts, year, month, days + 1, &date.zone);
    return date;
}
