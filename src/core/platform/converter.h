/* The system's conversion of Windows-1252 and UTF-16 to UTF-8, for text_decoder.c. */
#ifndef CORE_PLATFORM_CONVERTER_H
#define CORE_PLATFORM_CONVERTER_H

#include "core/base/text_buffer.h"

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16LE, ENCODING_UTF16BE } text_encoding;

/* Converts the bytes from `*at` to `end`, but leaves an unfinished character unless `is_last`.
 * `*converter` starts as NULL, and is for one encoding. 0 or an errno value; want of memory is
 * noted in `text`. */
int converter_run(void **converter, text_encoding encoding, char **at, const char *end,
                  bool is_last, text_buffer *text);

/* Accepts NULL. */
void converter_close(void *converter);

#endif
