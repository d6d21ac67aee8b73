/* A place in some UTF-8 text. It is a plain value: to look ahead, copy it. */
#ifndef CORE_BASE_CURSOR_H
#define CORE_BASE_CURSOR_H

#include "core/base/error.h"
#include "core/base/unicode.h"

typedef struct {
    const char *start; /* of the whole text, from which lines and columns are counted */
    const char *at;
    const char *end;
} text_cursor;

/* What is read at the end of the text. It differs from every character, including NUL. */
enum { CURSOR_END = 0x110000 };

text_cursor cursor_over(const char *text, size_t length);
text_cursor cursor_of(const char *string);

static inline bool cursor_at_end(text_cursor cursor) {
    return cursor.at == cursor.end;
}

/* The bytes that are left. */
static inline size_t cursor_left(text_cursor cursor) {
    return (size_t)(cursor.end - cursor.at);
}

static inline uint32_t cursor_next(text_cursor *cursor) {
    if (cursor->at == cursor->end) {
        return CURSOR_END;
    }
    return (uint8_t)*cursor->at < 0x80 ? (uint8_t)*cursor->at++
                                       : unicode_next(&cursor->at, cursor->end);
}

static inline uint32_t cursor_peek(text_cursor cursor) {
    return cursor_next(&cursor);
}

/* Moves past the character if it is next. */
static inline bool cursor_take(text_cursor *cursor, char ascii) {
    const bool matches = cursor->at != cursor->end && *cursor->at == ascii;
    cursor->at += matches;
    return matches;
}

/* Moves past the word if it is next, in any letter case. */
bool cursor_take_word(text_cursor *cursor, const char *word);

/* Whether all that is left is this word. Unlike strcasecmp, it matches "RIGHT" with "right" in a
 * Turkish locale too. */
bool cursor_is_word(text_cursor cursor, const char *word);

/* Whether the word is anywhere in what is left, in any letter case. */
bool cursor_holds(text_cursor cursor, const char *word);

/* Takes decimal digits and returns how many. The number stops growing at UINT32_MAX. */
size_t cursor_take_number(text_cursor *cursor, uint32_t *number);

/* Whether all that is left is a number up to `largest`, in base 10 or, with small letters, 16. */
bool cursor_is_number(text_cursor cursor, unsigned base, uint64_t largest, uint64_t *number);

/* Returns the text up to the next `separator` or the end, and moves past both. */
text_cursor cursor_take_until(text_cursor *cursor, char separator);

/* Returns the text up to the next LF, CR or CR LF, and moves past both. */
text_cursor cursor_take_line(text_cursor *cursor);

/* Returns the text up to the next white space. */
text_cursor cursor_take_run(text_cursor *cursor);

/* Skips white space, and says whether there was any. */
bool cursor_skip_spaces(text_cursor *cursor);

/* Without white space at either end. */
text_cursor cursor_trimmed(text_cursor cursor);

/* Skips white space and comments, and says whether a line ended among them. It stops at the start
 * of a comment that is never closed. */
bool cursor_skip_blank(text_cursor *cursor);
bool cursor_is_blank(text_cursor cursor);

/* Takes the "12." or "12)" or "12:" of a numbered list, or the "E1." or "Extra 1." of an extra
 * scramble. */
bool cursor_take_list_number(text_cursor *cursor);

/* Gives an error that is set the cursor's line and column, and returns `status`. */
rubik_status cursor_place_error(text_cursor cursor, rubik_error *error, rubik_status status);

/* Sets an error at the cursor, with a message as for printf, and returns RUBIK_BAD_INPUT. */
#define cursor_refuse(cursor, error, ...)                                                          \
    cursor_place_error(cursor, error, error_set(error, RUBIK_BAD_INPUT, __VA_ARGS__))

#endif
