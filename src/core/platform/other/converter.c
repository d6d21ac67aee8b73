#include "core/platform/converter.h"

#include "core/base/unicode.h"

#include <errno.h>
#include <iconv.h>

int converter_run(void **converter, text_encoding encoding, char **at, const char *end,
                  bool is_last, text_buffer *text) {
    static const char *const names[] = {[ENCODING_BYTES] = "CP1252",
                                        [ENCODING_UTF16LE] = "UTF-16LE",
                                        [ENCODING_UTF16BE] = "UTF-16BE"};
    if (*converter == NULL) {
        iconv_t opened = iconv_open("UTF-8", names[encoding]);
        if ((intptr_t)opened == -1) {
            return errno;
        }
        *converter = opened;
    }
    /* No byte becomes more than three, so iconv never runs out of room. */
    while (*at < end && text_buffer_reserve(text, 3 * (size_t)(end - *at))) {
        size_t left = (size_t)(end - *at);
        size_t room = 3 * left;
        char *out = text->bytes + text->length;
        const bool stopped = iconv(*converter, at, &left, &out, &room) == (size_t)-1;
        *out = '\0';
        text->length = (size_t)(out - text->bytes);
        if (!stopped || (errno == EINVAL && !is_last)) {
            break;
        }
        if (encoding == ENCODING_BYTES) {
            /* iconv refuses five bytes, which Windows reads as the controls of those numbers. */
            text_buffer_add_character(text, (uint8_t)(*at)[0]);
            *at += 1;
        } else {
            text_buffer_add_character(text, UNICODE_REPLACEMENT);
            *at += left > 1 ? 2 : 1;
        }
    }
    return 0;
}

void converter_close(void *converter) {
    if (converter != NULL) {
        iconv_close(converter);
    }
}
