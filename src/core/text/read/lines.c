#include "core/text/read/lines.h"

#include "core/base/array.h"
#include "core/text/reader.h"

#include <string.h>

static void drop_raw(line_reader *reader, size_t count) {
    reader->raw_length -= count;
    memmove(reader->raw, reader->raw + count, reader->raw_length);
}

static bool raw_starts_with(const line_reader *reader, const char *mark) {
    return reader->raw_length >= strlen(mark) && memcmp(reader->raw, mark, strlen(mark)) == 0;
}

/* Files that get dropped on a program by mistake, and would give a refusal for every "line". */
static const char *binary_kind(const line_reader *reader) {
    static const char *const kinds[][2] = {
        {"PK\x03\x04", "a workbook, a document or a zip archive"},
        {"\xD0\xCF\x11\xE0", "a workbook or a document"},
        {"\x1F\x8B", "a gzip archive"},
        {"\x89PNG", "a picture"},
        {"\xFF\xD8\xFF", "a picture"},
        {"%PDF-", "a PDF document"},
        {"{\\rtf", "a rich text document"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (raw_starts_with(reader, kinds[i][0])) {
            return kinds[i][1];
        }
    }
    return NULL;
}

/* Four bytes tell it, but a short line that is typed must not wait for them. */
static bool can_tell_encoding(const line_reader *reader) {
    const size_t length = reader->raw_length;
    return length >= 4 || reader->ended ||
           (reader->raw[length - 1] == '\n' && memchr(reader->raw, 0, length) == NULL);
}

static void choose_encoding(line_reader *reader) {
    const char *raw = reader->raw;
    const char *kind = binary_kind(reader);
    reader->encoding = ENCODING_BYTES;
    if (kind != NULL) {
        reader->status = error_set(&reader->error, RUBIK_BAD_INPUT,
                                   "this is %s: plain text or CSV is needed", kind);
    } else if (raw_starts_with(reader, "\xEF\xBB\xBF")) {
        drop_raw(reader, 3);
    } else if (raw_starts_with(reader, "\xFF\xFE") || raw_starts_with(reader, "\xFE\xFF")) {
        reader->encoding = raw[0] == '\xFF' ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        drop_raw(reader, 2);
    } else if (reader->raw_length >= 4 && (raw[0] == 0) != (raw[1] == 0) &&
               (raw[0] == 0) == (raw[2] == 0) && (raw[1] == 0) == (raw[3] == 0)) {
        /* No mark, but ASCII in UTF-16 has a zero in every other byte. */
        reader->encoding = raw[1] == 0 ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
    }
}

static uint32_t unit_at(const line_reader *reader, size_t offset) {
    const bool big = reader->encoding == ENCODING_UTF16_BE;
    return (uint32_t)(uint8_t)reader->raw[offset + !big] << 8 | (uint8_t)reader->raw[offset + big];
}

/* Leaves a character that is cut by the end of the bytes for the next time. */
static void decode_utf16(line_reader *reader) {
    size_t done = 0;
    for (; done + 2 <= reader->raw_length; done += 2) {
        uint32_t character = unit_at(reader, done);
        const bool has_next = done + 4 <= reader->raw_length;
        if ((character & 0xFC00) == 0xD800 && !has_next && !reader->ended) {
            break;
        }
        if ((character & 0xFC00) == 0xD800 && has_next &&
            (unit_at(reader, done + 2) & 0xFC00) == 0xDC00) {
            done += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(reader, done) & 0x3FF));
        } else if ((character & 0xF800) == 0xD800) {
            character = UNICODE_REPLACEMENT;
        }
        buffer_add_character(&reader->text, character);
    }
    if (reader->ended && done < reader->raw_length) {
        buffer_add_character(&reader->text, UNICODE_REPLACEMENT);
    }
    drop_raw(reader, done);
}

static void forget_given_lines(line_reader *reader) {
    if (reader->committed && reader->position > 0) {
        reader->text.length -= reader->position;
        memmove(reader->text.bytes, reader->text.bytes + reader->position, reader->text.length + 1);
        reader->position = 0;
    }
}

/* Asks for more bytes. False if there will be no more text. */
static bool refill(line_reader *reader) {
    if (reader->ended || reader->status != RUBIK_OK) {
        return false;
    }
    forget_given_lines(reader);
    size_t count = 0;
    reader->status =
        reader->supply(reader->context, reader->raw + reader->raw_length,
                       sizeof reader->raw - reader->raw_length, &count, &reader->error);
    reader->raw_length += count;
    reader->ended = count == 0;
    if (reader->encoding == ENCODING_UNKNOWN && can_tell_encoding(reader)) {
        choose_encoding(reader);
    }
    if (reader->status == RUBIK_OK && reader->encoding == ENCODING_BYTES) {
        buffer_add(&reader->text, reader->raw, reader->raw_length);
        reader->raw_length = 0;
    } else if (reader->status == RUBIK_OK && reader->encoding != ENCODING_UNKNOWN) {
        decode_utf16(reader);
    }
    if (reader->text.failed) {
        reader->status = error_no_memory(&reader->error);
    }
    return reader->status == RUBIK_OK;
}

static size_t unread(const line_reader *reader) {
    return reader->text.length - reader->position;
}

/* The length of the line at the position, or of all that is unread. The first `known` bytes are
 * known not to end it. */
static size_t line_length(const line_reader *reader, size_t known) {
    const char *text = buffer_text(&reader->text) + reader->position;
    size_t length = known + strcspn(text + known, "\r\n");
    while (length < unread(reader) && text[length] == '\0') {
        length += 1 + strcspn(text + length + 1, "\r\n");
    }
    return length;
}

/* Moves past what is left of the last line: the LF of its CR LF, or the part that was cut. */
static void finish_last_line(line_reader *reader) {
    while (reader->in_long_line && (unread(reader) > 0 || refill(reader))) {
        reader->position += line_length(reader, 0);
        if (unread(reader) > 0) {
            reader->after_cr = reader->text.bytes[reader->position++] == '\r';
            reader->in_long_line = false;
        }
    }
    while (reader->after_cr && unread(reader) == 0 && refill(reader)) {
    }
    reader->position += reader->after_cr && buffer_text(&reader->text)[reader->position] == '\n';
    reader->after_cr = false;
}

bool lines_next(line_reader *reader, text_cursor *line) {
    finish_last_line(reader);
    size_t length = line_length(reader, 0);
    while (length == unread(reader) && length <= READER_MAX_TEXT && refill(reader)) {
        length = line_length(reader, length);
    }
    if (unread(reader) == 0 || reader->status != RUBIK_OK) {
        return false;
    }
    *line = cursor_over(reader->text.bytes + reader->position, length);
    reader->position += length;
    reader->unended = unread(reader) == 0;
    reader->in_long_line = reader->unended && !reader->ended;
    reader->after_cr = unread(reader) > 0 && reader->text.bytes[reader->position++] == '\r';
    reader->number += reader->number < UINT32_MAX;
    return true;
}

uint32_t lines_peek(line_reader *reader) {
    size_t skipped = 0;
    do {
        text_cursor rest =
            cursor_over(buffer_text(&reader->text) + reader->position, unread(reader));
        rest.at += skipped;
        cursor_skip_spaces(&rest);
        if (!cursor_at_end(rest)) {
            return cursor_peek(rest);
        }
        skipped = unread(reader);
    } while (skipped <= READER_MAX_TEXT && refill(reader));
    return CURSOR_END;
}

bool lines_are_buffered(const line_reader *reader) {
    const size_t skipped = reader->after_cr && buffer_text(&reader->text)[reader->position] == '\n';
    return reader->ended || line_length(reader, skipped) < unread(reader);
}

void lines_rewind(line_reader *reader) {
    reader->position = 0;
    reader->number = 0;
    reader->after_cr = false;
    reader->in_long_line = false;
}

void lines_commit(line_reader *reader) {
    lines_rewind(reader);
    reader->committed = true;
}

text_cursor lines_whole(line_reader *reader, size_t limit) {
    while (reader->text.length <= limit && refill(reader)) {
    }
    return cursor_over(reader->text.bytes, reader->text.length);
}

void lines_free(line_reader *reader) {
    buffer_free(&reader->text);
}
