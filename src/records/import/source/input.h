/* The lines of a file or of some memory. */
#ifndef RECORDS_IMPORT_SOURCE_INPUT_H
#define RECORDS_IMPORT_SOURCE_INPUT_H

#include "core/platform/input.h"
#include "core/text/read/lines.h"

/* It points into itself, so it is never copied. */
typedef struct {
    line_reader lines;
    files_input *file;  /* or NULL, and then */
    text_cursor memory; /* what is left of this */
    void (*before_reading)(void *context);
    void *context;
} text_input;

/* With a NULL `path` it reads the bytes. */
rubik_status input_open(const char *path, const char *bytes, size_t length, text_input **input,
                        rubik_error *error);
void input_close(text_input *input);

/* The next line while looking ahead. It gives up, as at the end, when it has looked far enough or
 * a pipe has fallen silent: whoever writes to it may be waiting for our answer. */
bool input_look(text_input *input, text_cursor *line);

#endif
