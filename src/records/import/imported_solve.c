#include "records/import/imported_solve.h"

#include <string.h>
#include <time.h>

void imported_solve_start(imported_solve *solve, uint32_t line) {
    solve->status = RUBIK_OK;
    solve->line = line;
    solve->ms = 0;
    solve->penalty = PENALTY_NONE;
    solve->date = 0;
    solve->date_unread = false;
    text_buffer_clear(&solve->scramble);
    text_buffer_clear(&solve->comment);
}

void imported_solve_free(imported_solve *solve) {
    text_buffer_free(&solve->scramble);
    text_buffer_free(&solve->comment);
    text_buffer_free(&solve->session);
    text_buffer_free(&solve->puzzle);
}

/* Hours and minutes are optional. A spreadsheet may have changed the point to a comma. */
static bool take_duration(text_cursor *cursor, uint32_t *ms) {
    uint64_t seconds = 0;
    int parts = 0;
    do {
        uint32_t number = 0;
        if (cursor_take_number(cursor, &number) == 0 || (parts > 0 && number >= 60)) {
            return false;
        }
        seconds = seconds * 60 + number;
    } while (++parts < 3 && cursor_take(cursor, ':'));
    uint64_t total = seconds * 1000;
    if (cursor_left(*cursor) > 1 && ascii_is_digit((uint8_t)cursor->at[1]) &&
        (cursor_take(cursor, '.') || cursor_take(cursor, ','))) {
        for (uint64_t unit = 100; ascii_is_digit(cursor_peek(*cursor)); unit /= 10) {
            total += unit * (cursor_next(cursor) - '0');
        }
    }
    *ms = (uint32_t)total;
    return total <= SOLVE_MAX_MS;
}

bool imported_solve_take_time(text_cursor *cursor, imported_solve *solve) {
    if (cursor_take_word(cursor, "DNF")) {
        solve->penalty = PENALTY_DNF;
        if (cursor_take(cursor, '(') &&
            !(take_duration(cursor, &solve->ms) && cursor_take(cursor, ')'))) {
            return false;
        }
    } else if (!take_duration(cursor, &solve->ms)) {
        return false;
    } else if (solve->ms >= PLUS_TWO_MS && cursor_take(cursor, '+')) {
        solve->penalty = PENALTY_PLUS_TWO;
        solve->ms -= PLUS_TWO_MS;
    }
    if (cursor_take(cursor, '=')) {
        while (ascii_index("0123456789:.+", cursor_peek(*cursor)) >= 0) {
            cursor->at++;
        }
    }
    return true;
}

enum { YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, DATE_PARTS };

/* Year first, or day first with dots. Whether 01/02/2024 is in January depends on the country. */
static bool read_date_parts(text_cursor text, uint32_t parts[DATE_PARTS]) {
    static const uint32_t largest[DATE_PARTS] = {9999, 12, 31, 23, 59, 60};
    const bool dotted = memchr(text.at, '.', cursor_left(text) < 3 ? cursor_left(text) : 3) != NULL;
    int count = 0;
    for (; count < DATE_PARTS && !cursor_at_end(text); count++) {
        const int part = dotted && count <= DAY ? DAY - count : count;
        const bool separated = count == 0 || cursor_skip_spaces(&text) ||
                               ascii_index("-/.:T", cursor_next(&text)) >= 0;
        if (!separated || cursor_take_number(&text, &parts[part]) == 0 ||
            parts[part] > largest[part]) {
            return false;
        }
    }
    return cursor_at_end(text) && count > DAY && parts[YEAR] >= 1970 && parts[MONTH] > 0 &&
           parts[DAY] > 0;
}

void imported_solve_read_date(text_cursor text, imported_solve *solve) {
    text = cursor_trimmed(text);
    uint32_t parts[DATE_PARTS] = {0};
    if (!read_date_parts(text, parts)) {
        /* csTimer's own sign for a solve that has no date */
        solve->date_unread = !cursor_at_end(text) && !cursor_is_word(text, "N/A");
        return;
    }
    struct tm local = {.tm_year = (int)parts[YEAR] - 1900,
                       .tm_mon = (int)parts[MONTH] - 1,
                       .tm_mday = (int)parts[DAY],
                       .tm_hour = (int)parts[HOUR],
                       .tm_min = (int)parts[MINUTE],
                       .tm_sec = (int)parts[SECOND],
                       .tm_isdst = -1};
    const time_t date = mktime(&local);
    solve->date = date > 0 ? date : 0;
}
