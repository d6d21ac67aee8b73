/* Turns the bytes of a file into UTF-8, which is all that the other layers read. A file with a
 * UTF-16 byte-order mark is UTF-16. In any other, a line that is not UTF-8 is Windows-1252. The
 * mark is dropped, and broken UTF-16 becomes U+FFFD. Each function returns 0 or an errno value. */
#ifndef CORE_PLATFORM_TEXT_DECODER_H
#define CORE_PLATFORM_TEXT_DECODER_H

#include "core/platform/converter.h"
#include "core/platform/files.h"

/* For bytes that arrive in pieces. All zeros is the start of a file. */
typedef struct {
    text_encoding encoding;
    text_buffer pending; /* the unfinished line, or in UTF-16 the unfinished character */
    void *converter;     /* the system's, opened when it is first needed */
} text_decoder;

/* Appends to `text` what can be decoded so far, which includes every line that has ended. */
int text_decoder_feed(text_decoder *decoder, const char *bytes, size_t length, bool is_last,
                      text_buffer *text);
void text_decoder_free(text_decoder *decoder);

/* Appends the text of bytes that are all there. */
int text_decode(const char *bytes, size_t length, text_buffer *text);

/* Like files_read, but gives the file's text. The limit is on its bytes. */
int text_decode_file(const char *path, size_t limit, text_buffer *text);

#endif
