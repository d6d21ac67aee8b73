#include "core/platform/text_decoder.h"

#include "core/base/unicode.h"

#include <errno.h>
#include <string.h>

/* A longer line is decoded in parts, so that memory stays bounded. */
enum { LONGEST_PENDING = 1 << 20 };

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

/* Copies the lines that are UTF-8, and converts the others. */
static int decode_lines(text_decoder *decoder, char **at, const char *end, text_buffer *text) {
    int error = 0;
    while (error == 0 && !text->failed && *at < end) {
        char *line = *at + unicode_valid_length(*at, (size_t)(end - *at));
        const char *line_end = line;
        while (line < end && line > *at && !is_line_end(line[-1])) {
            line--;
        }
        while (line_end < end && !is_line_end(*line_end)) {
            line_end++;
        }
        text_buffer_add(text, *at, (size_t)(line - *at));
        *at = line;
        error = line < end ? converter_run(&decoder->converter, decoder->encoding, at, line_end,
                                           true, text)
                           : 0;
    }
    return error;
}

/* How many of the pending bytes are whole lines, given that only the last `fresh` can end one. */
static size_t ready_length(const text_buffer *pending, size_t fresh) {
    for (size_t length = pending->length; length > pending->length - fresh; length--) {
        if (is_line_end(pending->bytes[length - 1])) {
            return length;
        }
    }
    return pending->length > LONGEST_PENDING
               ? (size_t)(unicode_last(pending->bytes, pending->bytes + pending->length) -
                          pending->bytes)
               : 0;
}

/* Sets the encoding by the byte-order mark, and returns the mark's length. */
static size_t read_mark(text_decoder *decoder) {
    const char *start = decoder->pending.bytes;
    decoder->encoding = strncmp(start, "\xFF\xFE", 2) == 0   ? ENCODING_UTF16LE
                        : strncmp(start, "\xFE\xFF", 2) == 0 ? ENCODING_UTF16BE
                                                             : ENCODING_BYTES;
    return decoder->encoding != ENCODING_BYTES ? 2 : strncmp(start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

int text_decoder_feed(text_decoder *decoder, const char *bytes, size_t length, bool is_last,
                      text_buffer *text) {
    text_buffer *pending = &decoder->pending;
    text_buffer_add(pending, bytes, length);
    if (pending->failed || pending->length == 0) {
        return pending->failed ? ENOMEM : 0;
    }
    char *at = pending->bytes;
    const char *end = at + pending->length;
    const char *lines_end = is_last ? end : at + ready_length(pending, length);
    /* A mark has up to three bytes, but a shorter line must not wait for more. */
    if (decoder->encoding == ENCODING_UNKNOWN && (pending->length >= 3 || lines_end > at)) {
        at += read_mark(decoder);
    }
    int error = 0;
    if (decoder->encoding == ENCODING_BYTES) {
        error = decode_lines(decoder, &at, lines_end, text);
    } else if (decoder->encoding != ENCODING_UNKNOWN) {
        error = converter_run(&decoder->converter, decoder->encoding, &at, end, is_last, text);
    }
    text_buffer_drop_start(pending, (size_t)(at - pending->bytes));
    return text->failed ? ENOMEM : error;
}

void text_decoder_free(text_decoder *decoder) {
    converter_close(decoder->converter);
    text_buffer_free(&decoder->pending);
}

int text_decode(const char *bytes, size_t length, text_buffer *text) {
    text_decoder decoder = {0};
    const int error = text_decoder_feed(&decoder, bytes, length, true, text);
    text_decoder_free(&decoder);
    return error;
}

int text_decode_file(const char *path, size_t limit, text_buffer *text) {
    text_buffer raw;
    *text = (text_buffer){0};
    int error = files_read(path, limit, &raw);
    error = error != 0                     ? error
            : text_buffer_reserve(text, 0) ? text_decode(raw.bytes, raw.length, text)
                                           : ENOMEM;
    text_buffer_free(&raw);
    if (error != 0) {
        text_buffer_free(text);
    }
    return error;
}
