#include "core/base/cursor.h"

#include <string.h>

text_cursor cursor_over(const char *text, size_t length) {
    text = length > 0 ? text : "";
    return (text_cursor){.start = text, .at = text, .end = text + length};
}

text_cursor cursor_of(const char *string) {
    return cursor_over(string, strlen(string));
}

bool cursor_take_word(text_cursor *cursor, const char *word) {
    const char *at = cursor->at;
    for (; *word != '\0'; word++, at++) {
        if (at == cursor->end || ascii_upper((uint8_t)*at) != ascii_upper((uint8_t)*word)) {
            return false;
        }
    }
    cursor->at = at;
    return true;
}

bool cursor_is_word(text_cursor cursor, const char *word) {
    return cursor_take_word(&cursor, word) && cursor_at_end(cursor);
}

bool cursor_holds(text_cursor cursor, const char *word) {
    for (; !cursor_at_end(cursor); cursor.at++) {
        if (cursor_take_word(&cursor, word)) {
            return true;
        }
    }
    return false;
}

size_t cursor_take_number(text_cursor *cursor, uint32_t *number) {
    const char *at = cursor->at;
    uint64_t value = 0;
    for (; at < cursor->end && ascii_is_digit((uint8_t)*at); at++) {
        value = value * 10 + (uint64_t)(*at - '0');
        value = value < UINT32_MAX ? value : UINT32_MAX;
    }
    *number = (uint32_t)value;
    const size_t digits = (size_t)(at - cursor->at);
    cursor->at = at;
    return digits;
}

bool cursor_is_number(text_cursor cursor, unsigned base, uint64_t largest, uint64_t *number) {
    bool valid = !cursor_at_end(cursor);
    for (*number = 0; valid && !cursor_at_end(cursor);) {
        const uint64_t digit = (uint64_t)ascii_index("0123456789abcdef", cursor_next(&cursor));
        valid = digit < base && digit <= largest && *number <= (largest - digit) / base;
        *number = *number * base + digit;
    }
    return valid;
}

text_cursor cursor_take_until(text_cursor *cursor, char separator) {
    text_cursor part = *cursor;
    const char *found = memchr(cursor->at, separator, cursor_left(*cursor));
    part.end = found != NULL ? found : cursor->end;
    cursor->at = found != NULL ? found + 1 : cursor->end;
    return part;
}

text_cursor cursor_take_line(text_cursor *cursor) {
    text_cursor line = *cursor;
    for (line.end = line.at; line.end < cursor->end && *line.end != '\n' && *line.end != '\r';) {
        line.end++;
    }
    cursor->at = line.end;
    cursor_take(cursor, '\r');
    cursor_take(cursor, '\n');
    return line;
}

text_cursor cursor_take_run(text_cursor *cursor) {
    text_cursor run = *cursor;
    while (!cursor_at_end(*cursor) && !unicode_is_space(cursor_peek(*cursor))) {
        cursor_next(cursor);
    }
    run.end = cursor->at;
    return run;
}

bool cursor_skip_spaces(text_cursor *cursor) {
    const char *first = cursor->at;
    for (text_cursor ahead = *cursor; unicode_is_space(cursor_next(&ahead));) {
        cursor->at = ahead.at;
    }
    return cursor->at != first;
}

text_cursor cursor_trimmed(text_cursor cursor) {
    cursor_skip_spaces(&cursor);
    while (!cursor_at_end(cursor)) {
        const char *last = unicode_last(cursor.at, cursor.end);
        const char *after = last;
        if (!unicode_is_space(unicode_next(&after, cursor.end)) || after != cursor.end) {
            break;
        }
        cursor.end = last;
    }
    return cursor;
}

/* Starts just after the comment's opening. */
static bool skip_block_comment(text_cursor *cursor) {
    while (!cursor_at_end(*cursor)) {
        if (cursor_next(cursor) == '*' && cursor_take(cursor, '/')) {
            return true;
        }
    }
    return false;
}

bool cursor_skip_blank(text_cursor *cursor) {
    bool line_ended = false;
    for (text_cursor ahead = *cursor;; cursor->at = ahead.at) {
        const uint32_t character = cursor_next(&ahead);
        if (character == ' ') {
            continue;
        }
        if (character == '#' || (character == '/' && cursor_take(&ahead, '/'))) {
            while (!cursor_at_end(ahead) && !unicode_ends_line(cursor_peek(ahead))) {
                cursor_next(&ahead);
            }
        } else if (character == '/' && cursor_take(&ahead, '*')) {
            if (!skip_block_comment(&ahead)) {
                return line_ended;
            }
        } else if (!unicode_is_space(character)) {
            return line_ended;
        }
        line_ended |= unicode_ends_line(character);
    }
}

bool cursor_is_blank(text_cursor cursor) {
    cursor_skip_blank(&cursor);
    return cursor_at_end(cursor);
}

bool cursor_take_list_number(text_cursor *cursor) {
    text_cursor ahead = *cursor;
    uint32_t number = 0;
    if (cursor_take(&ahead, 'E') && cursor_take(&ahead, 'x') && cursor_take_word(&ahead, "tra")) {
        cursor_take(&ahead, ' ');
    }
    if (cursor_take_number(&ahead, &number) == 0 || ascii_index(".):", cursor_next(&ahead)) < 0 ||
        ascii_is_digit(cursor_peek(ahead))) {
        return false;
    }
    *cursor = ahead;
    return true;
}

/* Counted only now, so that text which reads well never pays for it. */
rubik_status cursor_place_error(text_cursor cursor, rubik_error *error, rubik_status status) {
    if (error == NULL) {
        return status;
    }
    error->line = 1;
    error->column = 1;
    text_cursor before = {.at = cursor.start, .end = cursor.at};
    cursor_take_word(&before, "\xEF\xBB\xBF");
    while (!cursor_at_end(before)) {
        const uint32_t character = cursor_next(&before);
        if (character == '\r') {
            cursor_take(&before, '\n');
        }
        error->line += unicode_ends_line(character);
        error->column = unicode_ends_line(character) ? 1 : error->column + 1;
    }
    return status;
}
