#include "core/text/reader.h"
#include "records/import/line_reader.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Writes a few bytes to a pipe before each read of it. */
typedef struct {
    int descriptor;
    text_cursor rest;
    size_t step;
} slow_writer;

static void write_some(void *context) {
    slow_writer *writer = context;
    const size_t left = cursor_left(writer->rest);
    const size_t count = left < writer->step ? left : writer->step;
    REQUIRE(count > 0 ? write(writer->descriptor, writer->rest.at, count) == (ssize_t)count
                      : close(writer->descriptor) == 0);
    writer->rest.at += count;
}

static line_reader reader_of(slow_writer *writer) {
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    REQUIRE(dup2(ends[0], STDIN_FILENO) == STDIN_FILENO);
    REQUIRE(close(ends[0]) == 0);
    writer->descriptor = ends[1];
    line_reader reader = line_reader_of_file("-");
    reader.before_reading = write_some;
    reader.context = writer;
    line_reader_commit(&reader);
    return reader;
}

/* `expected` has a bar after each line. */
static void expect_lines(const char *bytes, size_t length, const char *expected) {
    for (size_t step = 1; step <= length + 1; step++) {
        slow_writer writer = {.rest = cursor_over(bytes, length), .step = step};
        line_reader reader = reader_of(&writer);
        text_buffer seen = {0};
        for (text_cursor line; line_reader_next(&reader, &line);) {
            CU_ASSERT_EQUAL(unicode_valid_length(line.at, cursor_left(line)), cursor_left(line));
            text_buffer_add_as_utf8(&seen, line.at, cursor_left(line));
            text_buffer_add_string(&seen, "|");
        }
        text_buffer_add_string(&seen, reader.error.message);
        ASSERT_TEXT(text_buffer_text(&seen), expected);
        text_buffer_free(&seen);
        line_reader_close(&reader);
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
    EXPECT_LINES("R\0\n\0U\0", "R�|�U�|"); /* UTF-16 needs its mark */
}

static void a_line_that_is_not_utf8_is_windows_1252(void) {
    EXPECT_LINES("F\x92 D\xB4\xA0L\nF\xE2\x80\x99\rcaf\xE9", "F’ D´\xC2\xA0L|F’|café|");
    EXPECT_LINES("\xC3\xA9 \xE9\n\xC3\xA9 \xEF\xBF\xBD", "Ã© é|é �|");
    EXPECT_LINES("\xC0\xAF \xED\xA0\xA1", "À¯ í\xC2\xA0¡|");
    EXPECT_LINES("\x81R\x8D\x8F\x90\x9D\x80", "\xC2\x81R\xC2\x8D\xC2\x8F\xC2\x90\xC2\x9D€|");
    EXPECT_LINES("\xFF\n", "ÿ|");
}

static void broken_utf16_is_marked(void) {
    EXPECT_LINES("\xFF\xFE\x00\xD8R\0U", "�R�|");
    EXPECT_LINES("\xFF\xFE\x00\xDCR\0\x00\xD8", "�R�|");
    EXPECT_LINES("\xFE\xFF\0R\xD8\x00U", "R��|");
    EXPECT_LINES("\xFF\xFE", "");
}

static void other_documents_are_named(void) {
    EXPECT_LINES("PK\x03\x04 R\n",
                 "this is a workbook, a document or a zip archive: plain text or CSV is needed");
    EXPECT_LINES("\xD0\xCF\x11\xE0\xA1",
                 "this is a workbook or a document: plain text or CSV is needed");
    EXPECT_LINES("\x1F\x8B\x08\0", "this is a gzip archive: plain text or CSV is needed");
    EXPECT_LINES("\x89PNG\r\n", "this is a picture: plain text or CSV is needed");
    EXPECT_LINES("\xFF\xD8\xFF\xE0", "this is a picture: plain text or CSV is needed");
}

static void a_line_is_given_before_more_is_read(void) {
    slow_writer writer = {.rest = cursor_over("R\n\xB4\rF\n", 6), .step = 1};
    line_reader reader = reader_of(&writer);
    text_cursor line;
    for (size_t left = 6; left > 0; left -= 2) {
        CU_ASSERT(line_reader_next(&reader, &line));
        CU_ASSERT_EQUAL(cursor_left(writer.rest), left - 2);
    }
    CU_ASSERT_FALSE(line_reader_next(&reader, &line));
    line_reader_close(&reader);
}

static void memory_is_bounded_by_the_longest_line(void) {
    const size_t length = (size_t)6 * READER_MAX_TEXT;
    char *bytes = malloc(length);
    REQUIRE(bytes != NULL);
    for (size_t i = 0; i < length; i++) {
        bytes[i] = i >= length / 2 && i % 64 == 0 ? '\n' : 'R';
    }
    line_reader reader = line_reader_of_memory(bytes, length);
    line_reader_commit(&reader);
    text_cursor line;
    CU_ASSERT(line_reader_next(&reader, &line));
    CU_ASSERT(cursor_left(line) > READER_MAX_TEXT);
    size_t short_lines = 0;
    while (line_reader_next(&reader, &line)) {
        short_lines += cursor_left(line) == 63;
    }
    CU_ASSERT_EQUAL(short_lines, length / 2 / 64);
    CU_ASSERT_EQUAL(reader.number, short_lines + 1);
    CU_ASSERT(reader.text.capacity < (size_t)2 * READER_MAX_TEXT);
    line_reader_close(&reader);
    free(bytes);
}

static void a_long_line_is_not_decoded_through_a_character(void) {
    text_buffer text = {0};
    while (text.length < (size_t)3 * READER_MAX_TEXT) {
        text_buffer_add_string(&text, "’😀é");
    }
    line_reader reader = line_reader_of_memory(text.bytes, text.length);
    CU_ASSERT_STRING_EQUAL(line_reader_all(&reader, SIZE_MAX).at, text_buffer_text(&text));
    line_reader_close(&reader);
    text_buffer_free(&text);
}

SUITE(TEST(lines_however_the_bytes_arrive), TEST(a_line_that_is_not_utf8_is_windows_1252),
      TEST(broken_utf16_is_marked), TEST(other_documents_are_named),
      TEST(a_line_is_given_before_more_is_read), TEST(memory_is_bounded_by_the_longest_line),
      TEST(a_long_line_is_not_decoded_through_a_character))
