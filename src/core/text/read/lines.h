/* Splits a stream of bytes into lines, in bounded memory. UTF-16 becomes UTF-8; a line ends with
 * LF, CR or both; a byte-order mark is dropped. */
#ifndef CORE_TEXT_READ_LINES_H
#define CORE_TEXT_READ_LINES_H

#include "core/base/text_buffer.h"
#include "core/text/read/cursor.h"

/* Gives some bytes, and sets `count` to 0 only at the end. */
typedef rubik_status byte_supplier(void *context, char *bytes, size_t capacity, size_t *count,
                                   rubik_error *error);

typedef enum {
    ENCODING_UNKNOWN,
    ENCODING_BYTES,
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} text_encoding;

enum { LINES_CHUNK = 1 << 16 };

/* Start with all zeros but for the first two. */
typedef struct {
    byte_supplier *supply;
    void *context;

    rubik_status status; /* why the lines ended, with `error` */
    rubik_error error;
    uint32_t number; /* of the last line that was given */
    bool unended;    /* that line had no line break after it */

    text_encoding encoding;
    char raw[LINES_CHUNK]; /* bytes that are not decoded yet */
    size_t raw_length;
    bool ended;

    text_buffer text;
    size_t position;
    bool committed; /* lines that were given may be forgotten */
    bool after_cr;
    bool in_long_line;
} line_reader;

/* The line, without its end, holds until the next call. One that is longer than READER_MAX_TEXT
 * is cut a little past that. False at the end, or on a failure. */
bool lines_next(line_reader *reader, text_cursor *line);

/* The same for the next character that is not white space, which is not taken. */
uint32_t lines_peek(line_reader *reader);

/* Whether the next line, or the end, can be had without asking for more bytes. */
bool lines_are_buffered(const line_reader *reader);

/* Until it is committed, the reader keeps every line, so that a file can be looked at before it
 * is read. Both go back to the first line. */
void lines_rewind(line_reader *reader);
void lines_commit(line_reader *reader);

/* All of an uncommitted reader's text, or what has been read once that is longer than `limit`. */
text_cursor lines_whole(line_reader *reader, size_t limit);

void lines_free(line_reader *reader);

#endif
