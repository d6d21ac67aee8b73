/* A file or standard input, read in pieces as they arrive. */
#ifndef CORE_PLATFORM_INPUT_H
#define CORE_PLATFORM_INPUT_H

#include <stdbool.h>
#include <stddef.h>

typedef struct files_input files_input;

/* The path "-" is standard input. */
int files_input_open(const char *path, files_input **input);

/* Waits for at least one byte. `count` is 0 at the end. */
int files_input_read(files_input *input, void *bytes, size_t capacity, size_t *count);

/* Whether a read would not wait, now or within this time. */
bool files_input_is_ready(const files_input *input, int milliseconds);

/* Accepts NULL, which is what a failed open leaves in `input`. */
void files_input_close(files_input *input);

#endif
