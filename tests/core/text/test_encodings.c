#include "core/base/safe_text.h"
#include "core/text/read/lines.h"
#include "core/text/reader.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

/* Hands out bytes a few at a time, as a slow pipe does. */
typedef struct {
    text_cursor rest;
    size_t step;
} dribble;

static rubik_status supply(void *context, char *bytes, size_t capacity, size_t *count,
                           rubik_error *error) {
    dribble *source = context;
    (void)error;
    *count = source->step < capacity ? source->step : capacity;
    *count = cursor_left(source->rest) < *count ? cursor_left(source->rest) : *count;
    memcpy(bytes, source->rest.at, *count);
    source->rest.at += *count;
    return RUBIK_OK;
}

static line_reader *reader_of(dribble *source) {
    line_reader *reader = calloc(1, sizeof *reader);
    REQUIRE(reader != NULL);
    reader->supply = supply;
    reader->context = source;
    lines_commit(reader);
    return reader;
}

static void discard(line_reader *reader) {
    lines_free(reader);
    free(reader);
}

/* `expected` has a bar after each line. */
static void expect_lines(const char *bytes, size_t length, const char *expected) {
    for (size_t step = 1; step <= length + 1; step++) {
        dribble source = {cursor_over(bytes, length), step};
        line_reader *reader = reader_of(&source);
        text_buffer seen = {0};
        for (text_cursor line; lines_next(reader, &line);) {
            buffer_add_as_utf8(&seen, line.at, cursor_left(line));
            buffer_add_string(&seen, "|");
        }
        buffer_add_string(&seen, reader->error.message);
        ASSERT_TEXT(buffer_text(&seen), expected);
        buffer_free(&seen);
        discard(reader);
    }
}

#define EXPECT_LINES(bytes, expected) expect_lines(bytes, sizeof(bytes) - 1, expected)

static void lines_however_the_bytes_arrive(void) {
    EXPECT_LINES("", "");
    EXPECT_LINES("R\nU\r\n\r\nL\r\rS", "R|U||L||S|");
    EXPECT_LINES("\xEF\xBB\xBFR\xE2\x80\x99\r", "R’|");
    EXPECT_LINES("R\x92\n", "R’|");
    EXPECT_LINES("R U\0L\nS", "R U\xEF\xBF\xBDL|S|");
    EXPECT_LINES("\xFF\xFER\0\x19\x20\r\0\n\0\x3D\xD8\x00\xDE", "R’|😀|");
    EXPECT_LINES("\xFE\xFF\0R\0\n\0U", "R|U|");
    EXPECT_LINES("R\0\n\0U\0", "R|U|");
    EXPECT_LINES("\xFF\xFE\x00\xD8R\0U", "\xEF\xBF\xBDR\xEF\xBF\xBD|");
    EXPECT_LINES("PK\x03\x04 R\n",
                 "this is a workbook, a document or a zip archive: plain text or CSV is needed");
}

static void memory_is_bounded_by_the_longest_line(void) {
    const size_t length = (size_t)6 * READER_MAX_TEXT;
    char *bytes = malloc(length);
    REQUIRE(bytes != NULL);
    for (size_t i = 0; i < length; i++) {
        bytes[i] = i >= length / 2 && i % 64 == 0 ? '\n' : 'R';
    }
    dribble source = {cursor_over(bytes, length), length};
    line_reader *reader = reader_of(&source);
    text_cursor line;
    CU_ASSERT(lines_next(reader, &line));
    CU_ASSERT(cursor_left(line) > READER_MAX_TEXT);
    size_t short_lines = 0;
    while (lines_next(reader, &line)) {
        short_lines += cursor_left(line) == 63;
    }
    CU_ASSERT_EQUAL(short_lines, length / 2 / 64);
    CU_ASSERT_EQUAL(reader->number, short_lines + 1);
    CU_ASSERT(reader->text.capacity < (size_t)2 * READER_MAX_TEXT);
    discard(reader);
    free(bytes);
}

static void safe_text_has_no_controls(void) {
    ASSERT_TEXT(text_safe("caf\xC3\xA9 caf\xE9\t1\n2").text, "café café 1 2");
    ASSERT_TEXT(text_safe("\x1b[2J\x7f\xC2\x9B\x9D").text, "<U+001B>[2J<U+007F><U+009B><U+009D>");
    const char reversal[] = {'a', '\xE2', '\x80', '\xAE', '\0'};
    ASSERT_TEXT(text_safe(reversal).text, "a<U+202E>");
    ASSERT_TEXT(text_safe("\xC0\xAF \xED\xA0\xA1").text, "À¯ í ¡");
    char cut[8];
    text_make_safe("1234567", 7, cut, sizeof cut);
    ASSERT_TEXT(cut, "1234567");
    text_make_safe("123é5678", 9, cut, sizeof cut);
    ASSERT_TEXT(cut, "123...");
}

SUITE(TEST(lines_however_the_bytes_arrive), TEST(memory_is_bounded_by_the_longest_line),
      TEST(safe_text_has_no_controls))
