#include "records/import/line_reader.h"

#include "core/base/array.h"
#include "core/platform/files.h"
#include "core/text/reader.h"

#include <errno.h>
#include <string.h>

enum { CHUNK_SIZE = 1 << 16, LOOK_LINES = 400, LOOK_BYTES = 1 << 18 };

/* `code` is 0 or an errno value. */
static void set_status(line_reader *reader, int code) {
    if (code == ENOMEM) {
        reader->status = error_no_memory(&reader->error);
    } else if (code != 0) {
        reader->status =
            error_set(&reader->error, RUBIK_SYSTEM_ERROR, "%s", files_explain(code).text);
    }
}

line_reader line_reader_of_file(const char *path) {
    line_reader reader = {0};
    set_status(&reader, stream_open(path, &reader.file));
    reader.is_pipe = reader.file != NULL &&
                     (!stream_is_file(reader.file, &reader.size) || strcmp(path, "-") == 0);
    return reader;
}

line_reader line_reader_of_memory(const char *bytes, size_t length) {
    return (line_reader){.size = length, .memory = cursor_over(bytes, length)};
}

void line_reader_close(line_reader *reader) {
    stream_close(reader->file);
    text_decoder_free(&reader->decoder);
    text_buffer_free(&reader->text);
}

rubik_status line_reader_status(const line_reader *reader, rubik_error *error) {
    if (reader->status != RUBIK_OK && error != NULL) {
        *error = reader->error;
    }
    return reader->status;
}

/* Such files get dropped on the window by mistake, and would give a refusal for every "line". Their
 * signatures are written as they are once decoded, that is, as Windows-1252. */
static void refuse_other_documents(line_reader *reader) {
    static const char *const kinds[][2] = {
        {"PK\x03\x04", "a workbook, a document or a zip archive"},
        {"ÐÏ\x11à", "a workbook or a document"},
        {"\x1F‹", "a gzip archive"},
        {"‰PNG", "a picture"},
        {"ÿØÿ", "a picture"},
        {"%PDF-", "a PDF document"},
        {"{\\rtf", "a rich text document"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strncmp(text_buffer_text(&reader->text), kinds[i][0], strlen(kinds[i][0])) == 0) {
            reader->status = error_set(&reader->error, RUBIK_BAD_INPUT,
                                       "this is %s: plain text or CSV is needed", kinds[i][1]);
        }
    }
}

/* Returns 0 or an errno value. */
static int decode_chunk(line_reader *reader) {
    char chunk[CHUNK_SIZE];
    const char *bytes = reader->file != NULL ? chunk : reader->memory.at;
    size_t count = 0;
    if (reader->file == NULL) {
        count = cursor_left(reader->memory) < CHUNK_SIZE ? cursor_left(reader->memory) : CHUNK_SIZE;
        reader->memory.at += count;
    } else {
        if (reader->before_reading != NULL) {
            reader->before_reading(reader->context);
        }
        const int code = stream_read(reader->file, chunk, sizeof chunk, &count);
        if (code != 0) {
            return code;
        }
    }
    reader->ended = count == 0;
    return text_decoder_feed(&reader->decoder, bytes, count, reader->ended, &reader->text);
}

/* Reads more bytes, which may not yet give more text. False if there will be no more. */
static bool refill(line_reader *reader) {
    if (reader->ended || reader->status != RUBIK_OK) {
        return false;
    }
    const bool at_start = reader->text.length == 0 && reader->number == 0;
    if (reader->committed) {
        text_buffer_drop_start(&reader->text, reader->position);
        reader->position = 0;
    }
    set_status(reader, decode_chunk(reader));
    if (at_start) {
        refuse_other_documents(reader);
    }
    return reader->status == RUBIK_OK;
}

static size_t unread(const line_reader *reader) {
    return reader->text.length - reader->position;
}

/* The length of the line at the position, or of all that is unread. The first `known` bytes are
 * known not to end it. */
static size_t line_length(const line_reader *reader, size_t known) {
    const char *text = text_buffer_text(&reader->text) + reader->position;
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
    reader->position +=
        reader->after_cr && text_buffer_text(&reader->text)[reader->position] == '\n';
    reader->after_cr = false;
}

bool line_reader_next(line_reader *reader, text_cursor *line) {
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

bool line_reader_first(line_reader *reader, text_cursor *line) {
    while (reader->position <= READER_MAX_TEXT && line_reader_next(reader, line)) {
        if (!cursor_at_end(cursor_trimmed(*line))) {
            return true;
        }
    }
    return false;
}

bool line_reader_look(line_reader *reader, text_cursor *line) {
    return reader->number < LOOK_LINES && reader->position <= LOOK_BYTES &&
           line_reader_next(reader, line);
}

void line_reader_rewind(line_reader *reader) {
    reader->position = 0;
    reader->number = 0;
    reader->after_cr = false;
    reader->in_long_line = false;
}

void line_reader_commit(line_reader *reader) {
    line_reader_rewind(reader);
    reader->committed = true;
}

text_cursor line_reader_all(line_reader *reader, size_t limit) {
    while (reader->text.length <= limit && refill(reader)) {
    }
    return cursor_over(reader->text.bytes, reader->text.length);
}
